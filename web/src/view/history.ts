// Undo and redo, by button and by key.
import { byId } from "../dom";
import type { Store } from "../state/store";

export interface History {
  undo(): void;
  redo(): void;
}

/** Undoes or redoes, if those are the keys that were pressed. */
export function travelByKey(event: KeyboardEvent, history: History): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) history.redo();
  else history.undo();
}

export function connectHistory(store: Store): void {
  const [undo, redo] = [byId<HTMLButtonElement>("undo"), byId<HTMLButtonElement>("redo")];
  undo.onclick = () => store.undo();
  redo.onclick = () => store.redo();
  document.addEventListener("keydown", (event) => {
    // A field that takes typing has an undo of its own.
    const typing = "dialog, textarea, input:is([type=number], [type=text])";
    if (!(event.target instanceof Element && event.target.closest(typing))) travelByKey(event, store);
  });
  store.watch(() => {
    undo.disabled = !store.canUndo;
    redo.disabled = !store.canRedo;
  });
}
