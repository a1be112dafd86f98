// A box for a whole number, which never rests on a value other than the one in use.
import { type History, travelByKey } from "./history";
import { notify, retract } from "./notices";

/** `Word` is for a value such as "any", which leaves the box empty. */
export interface NumberSetting<Word extends string> {
  /** Begins the warning about a bad value, as in "The budget". */
  name: string;
  min: number;
  max: number;
  get(): number | Word;
  set(value: number | NoInfer<Word>): void;
  /** Uses each number as it is typed. Otherwise it takes Enter, a step, or leaving the box. */
  live?: boolean;
  /** For a value whose changes are already recorded. Otherwise the box undoes its own entries. */
  history?: History;
}

/** Returns the function to call whenever the value may have changed. It leaves typing alone. */
export function connectNumberBox<Word extends string = never>(
  input: HTMLInputElement,
  { name, min, max, get, set, live, history }: NumberSetting<Word>,
): () => void {
  type Value = number | Word;
  let [past, future]: Value[][] = [[], []];
  /** The value that the box last set or showed. */
  let known = get();
  /** The value from before the typing that is under way. */
  let beforeTyping: Value | undefined;

  function use(value: Value): void {
    known = value;
    if (value !== get()) set(value);
  }

  function settleOn(value: Value): void {
    beforeTyping = undefined;
    use(value);
    show();
  }

  function show(): void {
    if (get() !== known) {
      [known, beforeTyping, past, future] = [get(), undefined, [], []];
      retract(name);
    }
    if (beforeTyping === undefined) input.value = typeof known === "number" ? String(known) : "";
  }

  function finishTyping(): void {
    if (beforeTyping === undefined) return;
    if (!input.validity.valid) {
      notify(`${name} must be a whole number from ${min} to ${max}.`, "warning", undefined, name);
      return settleOn(beforeTyping);
    }
    retract(name);
    if (input.valueAsNumber !== beforeTyping) [past, future] = [[...past, beforeTyping], []];
    settleOn(input.valueAsNumber);
  }

  function travel(from: Value[], to: Value[]): void {
    const value = from.pop();
    if (value === undefined) return;
    to.push(known);
    settleOn(value);
  }

  const entries = history ?? { undo: () => travel(past, future), redo: () => travel(future, past) };
  const typingFirst: History = {
    undo: () => (beforeTyping === undefined ? entries.undo() : settleOn(beforeTyping)),
    redo: () => beforeTyping === undefined && entries.redo(),
  };

  Object.assign(input, { type: "number", inputMode: "numeric", min, max, required: true });
  input.addEventListener("input", () => {
    beforeTyping ??= known;
    if (live && input.validity.valid) use(input.valueAsNumber);
  });
  // Text that is no number may bring no "change".
  for (const type of ["change", "blur"]) input.addEventListener(type, finishTyping);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter") {
      // Otherwise the key would go on to press the button of a dialog that the number opens.
      event.preventDefault();
      finishTyping();
    } else if (event.key === "Escape" && beforeTyping !== undefined) settleOn(beforeTyping);
    // The browser's own undo would change only the text.
    else travelByKey(event, typingFirst);
  });
  show();
  return show;
}
