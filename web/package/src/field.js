import { budget, position, refuse } from "./checks.js";

export class Field {
  #wasm;

  constructor(wasmField) {
    this.#wasm = wasmField;
  }

  cost(pos, breaksLeft) {
    return this.#live().cost(...walker(pos, breaksLeft)) ?? null;
  }

  costs(breaksLeft) {
    return this.#live().costs(budget("breaksLeft", breaksLeft));
  }

  steps(pos, breaksLeft) {
    return JSON.parse(this.#live().steps(...walker(pos, breaksLeft)));
  }

  nextStep(pos, breaksLeft) {
    return JSON.parse(this.#live().next_step(...walker(pos, breaksLeft)));
  }

  route(pos, breaksLeft) {
    return JSON.parse(this.#live().route(...walker(pos, breaksLeft)));
  }

  free() {
    this.#wasm?.free();
    this.#wasm = undefined;
  }

  #live() {
    return this.#wasm ?? refuse("this field has been freed");
  }
}

function walker(pos, breaksLeft) {
  return [...position("pos", pos), budget("breaksLeft", breaksLeft)];
}
