// Loads the two wasm files, each once.
import { unexpected } from "./checks.js";
import startEngine from "./engine.js";
import startReaders from "./readers.js";

const given = {};
let hasEngine = false;

/** Other keys and other values are ignored, as `init` may be a listener or the callback of a promise. */
export async function init(files) {
  for (const name of ["engine", "readers"]) {
    const source = files?.[name];
    if (source === undefined) continue;
    if (!isUrl(source) && !isBytes(source)) unexpected(name, "a URL, a Uint8Array or an ArrayBuffer", source);
    given[name] = source;
  }
  await loadEngine();
}

// Bundlers find a file by exactly this form of `new URL`.
export const loadEngine = once(async () => {
  await load("engine", startEngine, () => new URL("./engine_bg.wasm", import.meta.url));
  hasEngine = true;
});

export const loadReaders = once(() =>
  load("readers", startReaders, () => new URL("./readers_bg.wasm", import.meta.url)),
);

export function requireEngine() {
  if (!hasEngine) throw new Error("wallbreak is not loaded yet: first `await init()`");
}

/** A failed load is tried again by the next call. */
function once(load) {
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}

/** `ownUrl` is a function because it throws in a bundle that has no `import.meta`. */
async function load(name, start, ownUrl) {
  let source;
  try {
    source = given[name] ?? ownUrl();
    await start({ module_or_path: isBytes(source) ? source : await open(source) });
  } catch (cause) {
    const what = isUrl(source) ? source : `the ${name}`;
    const advice = `init({ ${name} }) takes the URL or the bytes of wallbreak/${name}.wasm`;
    throw new Error(`cannot load ${what}: ${cause.message}; ${advice}`, { cause });
  }
}

async function open(url) {
  // Node cannot fetch a file. An import of `node:fs` would trouble bundlers.
  const files = String(url).startsWith("file:") && globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files) return files.readFile(new URL(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response;
}

function isUrl(source) {
  return typeof source === "string" || source instanceof URL;
}

function isBytes(source) {
  return source instanceof Uint8Array || source instanceof ArrayBuffer;
}
