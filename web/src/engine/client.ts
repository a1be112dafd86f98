// The page's way to the engine. Nothing here blocks.
import type { MapText, Palette } from "wallbreak";
import type { MapDocument } from "../state/document";
import { TaskError } from "../threads/failure";
import { Thread } from "../threads/thread";
import { messageOf } from "../words";
import type { Tasks, Topic } from "./worker";

export type { Topic };

/** A new worker costs about this much, so an outdated search may run this long before it is ended. */
const PATIENCE_MS = 150;

type Result = { answer: unknown } | { error: string };

interface Job {
  map: MapDocument;
  topics: Topic[];
  onResult: (topic: Topic, result: Result) => void;
}

/** Its first answer, the palette, shows that the engine is loaded. */
function start(): { thread: Thread<Tasks>; ready: Promise<Palette> } {
  const thread = new Thread<Tasks>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  return { thread, ready: thread.call("palette", undefined) };
}

export class Engine {
  readonly ready: Promise<Palette>;
  private started: ReturnType<typeof start> | undefined;
  private waiting: Job | undefined;
  private running = false;
  /** Whether the search under way has lasted longer than the patience. */
  private slow = false;

  constructor() {
    this.started = start();
    this.ready = this.started.ready;
  }

  /** Reports on each topic in turn. After a newer call, `onResult` hears nothing more. */
  solve(map: MapDocument, topics: Topic[], onResult: Job["onResult"]): void {
    this.waiting = { map, topics, onResult };
    if (!this.running) void this.runNewest();
    else if (this.slow) this.dropThread();
  }

  /** It uses the worker that is already there, which needs no network. */
  write(map: MapDocument, name: string): Promise<MapText> {
    return (this.started ??= start()).thread.call("write", { map, name });
  }

  private async runNewest(): Promise<void> {
    this.running = true;
    try {
      for (let job = this.waiting; job; job = this.waiting) {
        this.waiting = undefined;
        await this.run(job);
      }
    } finally {
      this.running = false;
    }
  }

  private async run({ map, topics, onResult }: Job): Promise<void> {
    for (const topic of topics) {
      const result = await this.search(topic, map);
      if (!result || this.waiting) return;
      onResult(topic, result);
    }
  }

  private async search(topic: Topic, map: MapDocument): Promise<Result | undefined> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      const { thread, ready } = (this.started ??= start());
      await ready;
      if (this.waiting) return undefined;
      timer = setTimeout(() => {
        this.slow = true;
        if (this.waiting) this.dropThread();
      }, PATIENCE_MS);
      return { answer: await thread.call("answer", { topic, map }) };
    } catch (error) {
      // After a crash, the module's memory cannot be trusted.
      if (!(error instanceof TaskError && error.kind)) this.dropThread();
      return { error: messageOf(error) };
    } finally {
      clearTimeout(timer);
      this.slow = false;
    }
  }

  private dropThread(): void {
    this.started?.thread.stop();
    this.started = undefined;
  }
}
