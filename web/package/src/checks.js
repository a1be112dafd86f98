// WebAssembly would turn -1, 1.5 or "2" into some other number, so arguments are checked here.

export const MAX_UINT16 = 2 ** 16 - 1;
export const MAX_UINT32 = 2 ** 32 - 1;

/** Throws an error in the shape of the library's. */
export function refuse(message, kind = "InvalidQuery") {
  throw Object.assign(new Error(message), { kind, choices: [] });
}

export function unexpected(name, expected, value, kind) {
  refuse(`${name} must be ${expected}, not ${describe(value)}`, kind);
}

function describe(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return "an array";
  return Object(value) === value ? "an object" : String(value);
}

export function isWhole(value, min, max) {
  return Number.isInteger(value) && value >= min && value <= max;
}

export function whole(name, value, min, max, kind) {
  if (!isWhole(value, min, max)) unexpected(name, `a whole number from ${min} to ${max}`, value, kind);
  return value;
}

export function optional(name, value, type) {
  if (value !== undefined && typeof value !== type) unexpected(name, `a ${type}`, value);
  return value;
}

export function isArray(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isRecord(value) {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value);
}

/** A misspelt key would otherwise change the answer without a word. */
export function record(name, value, keys, kind) {
  if (!isRecord(value)) unexpected(name, `an object with any of ${keys.join(", ")}`, value, kind);
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown !== undefined) refuse(`${name} can have ${keys.join(", ")}, but not ${describe(unknown)}`, kind);
  return value;
}

/** Gives `[row, col]`. */
export function position(name, pos) {
  if (!isRecord(pos)) unexpected(name, "an object with a row and a col", pos);
  return ["row", "col"].map((key) => {
    const value = pos[key];
    if (!Number.isInteger(value)) unexpected(`${name}.${key}`, "a whole number", value);
    if (value < 0 || value > MAX_UINT32) refuse(`${name}.${key} is ${value}, which is off the map`, "OffMap");
    return value;
  });
}

/** Gives infinity for "any". */
export function budget(name, value) {
  if (value === "any") return Infinity;
  if (!isWhole(value, 0, Infinity)) unexpected(name, 'a whole number from 0, or "any"', value);
  return value;
}
