// The page's way to call a worker.
import { type Failure, TaskError } from "./failure";

type Task = (argument: never) => unknown;
export type ResultOf<Called extends Task> = Awaited<ReturnType<Called>>;

/** A worker that serves these tasks. Each must end before the next, so that replies come in order. */
export class Thread<Tasks extends Record<string, Task>> {
  private readonly calls: { resolve(result: unknown): void; reject(reason: unknown): void }[] = [];

  constructor(private readonly worker: Worker) {
    worker.onerror = () => this.stop(new TaskError({ message: "the engine could not be loaded" }));
    worker.onmessage = ({ data }: MessageEvent<{ result: unknown; failure?: Failure }>) => {
      const call = this.calls.shift();
      if (data.failure) call?.reject(new TaskError(data.failure));
      else call?.resolve(data.result);
    };
  }

  call<Name extends keyof Tasks>(name: Name, argument: Parameters<Tasks[Name]>[0]): Promise<ResultOf<Tasks[Name]>> {
    return new Promise((resolve, reject) => {
      this.calls.push({ resolve, reject });
      this.worker.postMessage({ name, argument });
    });
  }

  /** Ends the worker at once. Calls that are under way fail with `reason`. */
  stop(reason: unknown = new TaskError({ message: "the engine was stopped" })): void {
    this.worker.terminate();
    for (const call of this.calls.splice(0)) call.reject(reason);
  }
}
