import type { Palette } from "wallbreak";
import type { Failure, Reply, Request } from "./messages";

export class EngineError extends Error {
  readonly kind: string | undefined;

  constructor({ message, kind }: Failure) {
    super(message);
    this.kind = kind;
  }
}

type Answer<Type> = Extract<Reply, { type: Type }>;

/** A worker, asked one thing at a time once it is ready. */
export class Thread {
  readonly ready: Promise<Palette>;
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private receive?: (reply: Reply) => void;

  constructor() {
    this.worker.onmessage = (event: MessageEvent<Reply>) => this.receive?.(event.data);
    this.worker.onerror = () => this.fail("the engine could not be loaded");
    this.ready = this.nextReply<"ready">().then((reply) => reply.palette);
  }

  ask<Type extends Reply["type"]>(request: Request): Promise<Answer<Type>> {
    this.worker.postMessage(request);
    return this.nextReply<Type>();
  }

  /** Ends the worker at once. A request that is under way fails. */
  stop(): void {
    this.worker.terminate();
    this.fail("the engine was stopped");
  }

  private fail(message: string): void {
    this.receive?.({ type: "failure", failure: { message } });
  }

  private nextReply<Type>(): Promise<Answer<Type>> {
    return new Promise((resolve, reject) => {
      this.receive = (reply) => {
        if (reply.type === "failure") reject(new EngineError(reply.failure));
        else resolve(reply as Answer<Type>);
      };
    });
  }
}
