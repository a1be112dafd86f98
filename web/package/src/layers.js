// A map's cells as arrays, on their way into wasm and out of it.
import { MAX_UINT16, isArray, isWhole, record, unexpected, whole } from "./checks.js";

/** Gives `[walls, costs, solid]`, each a typed array or undefined. */
export function checkLayers(layers) {
  const { walls, costs, solid } = record("layers", layers, ["walls", "costs", "solid"], "InvalidGrid");
  return [
    checkLayer("walls", walls, Uint16Array, MAX_UINT16),
    checkLayer("costs", costs, Uint16Array, MAX_UINT16),
    checkLayer("solid", solid, Uint8Array, 255),
  ];
}

function checkLayer(name, values, Type, max) {
  if (values === undefined || values instanceof Type || values instanceof Uint8Array) return values;
  if (!isArray(values)) unexpected(name, "an array with a number for each cell", values, "InvalidGrid");
  const checked = new Type(values.length);
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    const fits = isWhole(value, 0, max) || typeof value === "boolean";
    checked[at] = fits ? value : whole(`${name}[${at}]`, value, 0, max, "InvalidGrid");
  }
  return checked;
}

/** Row by row, since wasm never gives back the memory that a whole copy would take. */
export function copyLayers(wasmGrid) {
  const [rows, cols] = [wasmGrid.rows(), wasmGrid.cols()];
  const [walls, costs, solid] = [Uint16Array, Uint16Array, Uint8Array].map((Type) => new Type(rows * cols));
  for (let row = 0; row < rows; row++) {
    const part = (layer) => layer.subarray(row * cols, (row + 1) * cols);
    wasmGrid.copy_row(row, part(walls), part(costs), part(solid));
  }
  return { walls, costs, solid };
}
