import { MAX_UINT32, isRecord, optional, record, unexpected, whole } from "./checks.js";
import { Grid } from "./grid.js";
import { copyLayers } from "./layers.js";
import { loadEngine, loadReaders } from "./load.js";
import { Bytes, Reader } from "./readers.js";

const OPTIONS = ["format", "layers", "level", "legend", "cells", "files", "maze", "world", "threshold", "maxCells"];

export async function read(source, options = {}) {
  const bytes = bytesOf("a map", source, "InvalidMap");
  const file = (await reader(options)).read(bytes);
  const details = JSON.parse(file.details());
  for (const warning of details.warnings) Object.defineProperty(warning, "toString", { value: () => warning.message });
  const cells = file.into_grid();
  try {
    return { grid: copyGrid(cells), ...details };
  } finally {
    cells.free();
  }
}

/** The reader's grid lies in the memory of the other wasm file. */
function copyGrid(source) {
  const grid = new Grid(source.rows(), source.cols(), copyLayers(source));
  for (const { from, to, ...options } of JSON.parse(source.links())) grid.link(from, to, options);
  for (const { from, to, ...options } of JSON.parse(source.fences())) grid.fence(from, to, options);
  for (const { cells, items } of JSON.parse(source.placements())) grid.place(cells, items);
  grid.setNoBuild(JSON.parse(source.no_build()));
  return grid;
}

export async function inspect(source, options = {}) {
  const bytes = bytesOf("a map", source, "InvalidMap");
  return JSON.parse((await reader(options)).inspect(bytes));
}

/** The call that uses the reader also frees it. */
async function reader(options) {
  const [args, files] = [checkOptions(options), checkFiles(options.files)];
  await Promise.all([loadEngine(), loadReaders()]);
  return new Reader(...args, [...files.keys()], Array.from(files.values(), (content) => new Bytes(content)));
}

function bytesOf(name, source, kind) {
  if (typeof source === "string") return new TextEncoder().encode(source);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (source instanceof Uint8Array) return source;
  unexpected(name, "a string, a Uint8Array or an ArrayBuffer", source, kind);
}

function checkOptions(options) {
  const { format, layers, level, legend = "", cells, maze, world, threshold, maxCells } =
    record("options", options, OPTIONS);
  return [
    optional("format", format, "string"),
    strings("layers", layers),
    optional("level", level, "string"),
    bytesOf("legend", legend),
    strings("cells", cells),
    optional("maze", maze, "boolean") ?? false,
    optional("world", world, "boolean") ?? false,
    threshold === undefined ? undefined : whole("threshold", threshold, 0, 255),
    maxCells === undefined ? undefined : whole("maxCells", maxCells, 1, MAX_UINT32),
  ];
}

function checkFiles(files = {}) {
  if (!isRecord(files)) unexpected("files", "an object with the content of each file under its name", files);
  return new Map(Object.entries(files).map(([name, content]) => [name, bytesOf("each of files", content)]));
}

function strings(name, list = []) {
  if (!Array.isArray(list)) unexpected(name, "an array of strings", list);
  return Array.from(list, (item, at) =>
    typeof item === "string" ? item : unexpected(`${name}[${at}]`, "a string", item),
  );
}
