// Loads the two wasm files, each once.
import startEngine from "./engine.js";
import startReaders from "./readers.js";

let hasEngine = false;

// Bundlers find a file by exactly this form of `new URL`.
export const loadEngine = once(async () => {
  await startEngine({ module_or_path: await open(new URL("./engine_bg.wasm", import.meta.url)) });
  hasEngine = true;
});

export const loadReaders = once(async () => {
  await startReaders({ module_or_path: await open(new URL("./readers_bg.wasm", import.meta.url)) });
});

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

async function open(url) {
  // Node cannot fetch a file. An import of `node:fs` would trouble bundlers.
  const files = url.protocol === "file:" && globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files) return files.readFile(url);
  const response = await fetch(url).catch((cause) => {
    throw new Error(`cannot load ${url}: ${cause.message}`, { cause });
  });
  if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
  return response;
}
