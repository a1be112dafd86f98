// The page's way to the worker that reads maps.
import type { MapFile, ReadOptions } from "wallbreak";
import type { Features, MapDocument } from "../state/document";
import { type ResultOf, Thread } from "../threads/thread";
import type { Tasks } from "./worker";

export interface Input {
  bytes: Uint8Array;
  options: ReadOptions;
}

export type ReadResult = Pick<MapDocument, "rows" | "cols" | "walls" | "costs" | "solid" | keyof Features> &
  Pick<MapFile, "starts" | "goals" | "choseStart" | "choseGoal" | "warnings" | "format" | "settings"> & {
    budget: MapDocument["budget"] | null;
  };

/** Each task has a worker of its own, so that `signal` can end it at once, and its memory is given back. */
export async function runTask<Name extends keyof Tasks>(
  name: Name,
  argument: Parameters<Tasks[Name]>[0],
  signal?: AbortSignal,
): Promise<ResultOf<Tasks[Name]>> {
  signal?.throwIfAborted();
  const thread = new Thread<Tasks>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  signal?.addEventListener("abort", () => thread.stop(signal.reason));
  try {
    return await thread.call(name, argument);
  } finally {
    thread.stop();
  }
}
