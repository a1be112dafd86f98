// A worker's half of a thread.
import { failureOf } from "./failure";

/** Runs each task that the page asks for by name, and sends back its result or its failure. */
export function serve(tasks: Record<string, (argument: never) => unknown>, ready?: Promise<unknown>): void {
  self.addEventListener("message", ({ data }: MessageEvent<{ name: string; argument: never }>) => {
    Promise.resolve(ready)
      .then(() => tasks[data.name](data.argument))
      .then(
        (result) => self.postMessage({ result }),
        (error: unknown) => self.postMessage({ failure: failureOf(error) }),
      );
  });
}
