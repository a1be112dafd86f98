// The page's way to the worker that reads and writes maps.
import type { MapFile, ReadOptions, WallbreakError, WarningKind } from "wallbreak";
import type { MapDocument } from "../state/document";
import type { Tasks } from "./worker";

export interface Input {
  bytes: Uint8Array;
  options: ReadOptions;
}

export type ReadResult = Pick<MapDocument, "rows" | "cols" | "walls" | "costs" | "solid"> &
  Pick<MapFile, "starts" | "goals" | "choseStart" | "choseGoal" | "typedWarnings" | "format"> & {
    budget: MapDocument["budget"] | null;
  };

export interface Failure {
  message: string;
  /** A crash has none. */
  kind?: WallbreakError["kind"];
  choices?: string[];
  symbol?: string;
  diagnosis?: WarningKind;
  /** Every symbol that needs a rule. If there are very many, the last is "other". */
  unknown?: string[];
}

export class TaskError extends Error {
  readonly kind: Failure["kind"];
  readonly choices: string[];
  readonly diagnosis: Failure["diagnosis"];
  readonly unknown: string[];

  constructor({ message, kind, choices, diagnosis, unknown }: Failure) {
    super(message);
    this.kind = kind;
    this.choices = choices ?? [];
    this.diagnosis = diagnosis;
    this.unknown = unknown ?? [];
  }
}

/** Each task has a worker of its own, so that `signal` can end it at once, and its memory is given back. */
export async function runTask<Name extends keyof Tasks, Result = Awaited<ReturnType<Tasks[Name]>>>(
  name: Name,
  argument: Parameters<Tasks[Name]>[0],
  signal?: AbortSignal,
): Promise<NoInfer<Result>> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  try {
    return await new Promise<Result>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<{ result: Result; failure?: Failure }>) =>
        data.failure ? reject(new TaskError(data.failure)) : resolve(data.result);
      worker.onerror = () => reject(new TaskError({ message: "the engine could not be loaded" }));
      signal?.addEventListener("abort", () => reject(signal.reason));
      worker.postMessage({ name, argument });
    });
  } finally {
    worker.terminate();
  }
}
