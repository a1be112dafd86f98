// The page's way to call a worker.
import { type Failure, TaskError } from "./failure";

type Task = (argument: never) => unknown;
export type ResultOf<Called extends Task> = Awaited<ReturnType<Called>>;

/** A worker that serves these tasks, asked one thing at a time. */
export class Thread<Tasks extends Record<string, Task>> {
  private reject?: (reason: unknown) => void;

  constructor(private readonly worker: Worker) {
    worker.onerror = () => this.stop(new TaskError({ message: "the engine could not be loaded" }));
  }

  call<Name extends keyof Tasks>(name: Name, argument: Parameters<Tasks[Name]>[0]): Promise<ResultOf<Tasks[Name]>> {
    return new Promise((resolve, reject) => {
      this.reject = reject;
      this.worker.onmessage = ({ data }: MessageEvent<{ result: ResultOf<Tasks[Name]>; failure?: Failure }>) =>
        data.failure ? reject(new TaskError(data.failure)) : resolve(data.result);
      this.worker.postMessage({ name, argument });
    });
  }

  /** Ends the worker at once. A call that is under way fails with `reason`. */
  stop(reason: unknown = new TaskError({ message: "the engine was stopped" })): void {
    this.worker.terminate();
    this.reject?.(reason);
  }
}
