// Starts, goals and other lists of positions, in each form that the package takes.
import { position, refuse, unexpected } from "./checks.js";

/** Takes a position, an array of them or a mask of `grid`, and gives rows and columns by turns. */
export function ends(name, value, grid) {
  if (isMask(value)) return marked(name, value, grid);
  const list = Array.isArray(value) ? Array.from(value) : [value];
  return list.flatMap((pos) => position(name, pos));
}

/** An array of plain numbers is no mask, so that `[0, 1]` meant as a position is refused. */
export function isMask(value) {
  return value instanceof Uint8Array || (Array.isArray(value) && typeof value[0] === "boolean");
}

function marked(name, mask, { rows, cols }) {
  if (mask.length !== rows * cols) {
    refuse(`${name} as a mask must have ${rows * cols} values, one for each cell, not ${mask.length}`);
  }
  const [found, needsBooleans] = [[], Array.isArray(mask)];
  for (let at = 0; at < mask.length; at++) {
    if (needsBooleans && typeof mask[at] !== "boolean") unexpected(`${name}[${at}]`, "a boolean", mask[at]);
    if (mask[at]) found.push(Math.floor(at / cols), at % cols);
  }
  return found;
}
