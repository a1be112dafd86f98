// The form controls: each changes the store, and shows what the store holds.
import { byId, radios } from "../dom";
import { type Corners, MAX_SIDE, type Moves, type View } from "../state/document";
import { resized } from "../state/resize";
import type { Store } from "../state/store";
import { notify } from "./notices";

function connectHistory(store: Store): void {
  const [undo, redo] = [byId<HTMLButtonElement>("undo"), byId<HTMLButtonElement>("redo")];
  undo.onclick = () => store.undo();
  redo.onclick = () => store.redo();
  store.watch(() => {
    undo.disabled = !store.canUndo;
    redo.disabled = !store.canRedo;
  });
}

function connectBudget(store: Store): void {
  const [input, unlimited] = [byId<HTMLInputElement>("budget"), byId<HTMLInputElement>("unlimited")];
  const [fewer, more] = [byId<HTMLButtonElement>("fewer"), byId<HTMLButtonElement>("more")];
  /** The budget to return to from "any". */
  let limit = 1;
  const show = () => {
    const { budget } = store.map;
    if (budget !== "any") limit = budget;
    input.value = budget === "any" ? "" : String(budget);
    unlimited.checked = budget === "any";
  };
  input.oninput = () => {
    if (input.validity.valid) store.configure({ budget: input.valueAsNumber });
  };
  input.onchange = () => {
    if (!input.validity.valid) notify(`The budget must be a whole number from 0 to ${input.max}.`, "warning");
    show();
  };
  fewer.onclick = () => store.configure({ budget: Math.max(0, limit - 1) });
  more.onclick = () => store.configure({ budget: Math.min(Number(input.max), limit + 1) });
  unlimited.onchange = () => store.configure({ budget: unlimited.checked ? "any" : limit });
  store.watch(show);
}

function connectRules(store: Store): void {
  const [moves, corners] = [byId<HTMLSelectElement>("moves"), byId<HTMLSelectElement>("corners")];
  const views = radios("view");
  moves.onchange = () => store.configure({ moves: moves.value as Moves });
  corners.onchange = () => store.configure({ corners: corners.value as Corners });
  for (const radio of views) radio.onchange = () => store.configure({ view: radio.value as View });
  store.watch(() => {
    moves.value = store.map.moves;
    corners.value = store.map.corners;
    corners.disabled = store.map.moves === "four";
    for (const radio of views) radio.checked = radio.value === store.map.view;
  });
}

function connectSize(store: Store): void {
  for (const side of ["rows", "cols"] as const) {
    const input = byId<HTMLInputElement>(side);
    const show = () => (input.value = String(store.map[side]));
    input.max = String(MAX_SIDE);
    input.onchange = () => {
      const size = { rows: store.map.rows, cols: store.map.cols, [side]: input.valueAsNumber };
      if (!input.validity.valid) notify(`A map has from 1 to ${MAX_SIDE} rows and columns.`, "warning");
      else if (input.valueAsNumber !== store.map[side]) store.replace(resized(store.map, size.rows, size.cols));
      show();
    };
    store.watch(({ kind }) => {
      if (kind === "map") show();
    });
  }
}

export function connectControls(store: Store): void {
  connectHistory(store);
  connectBudget(store);
  connectRules(store);
  connectSize(store);
}
