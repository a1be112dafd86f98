// The package's whole surface. index.d.ts documents it.
import * as engine from "./engine.js";
import { requireEngine } from "./load.js";

export { Grid } from "./grid.js";
export { init as default } from "./load.js";
export { inspect, read } from "./read.js";
export { joinRule, splitRule } from "./rules.js";
export { vocabulary } from "./vocabulary.js";

export function palette() {
  requireEngine();
  return JSON.parse(engine.palette());
}
