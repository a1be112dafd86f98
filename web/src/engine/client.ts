// The page's way to the engine. Nothing here blocks.
import type { MapDocument } from "../state/document";
import { messageOf } from "../words";
import type { Palette, Question, Solution } from "./messages";
import { EngineError, Thread } from "./thread";

export type { Palette, Solution };

/** A new worker costs about this much, so an outdated search may run this long before it is ended. */
const PATIENCE_MS = 150;

interface Job {
  map: MapDocument;
  onPart: (part: Partial<Solution>) => void;
}

export class Engine {
  readonly ready: Promise<Palette>;
  private thread: Thread | undefined;
  private waiting: Job | undefined;
  private running = false;
  /** Whether the search under way has lasted longer than the patience. */
  private slow = false;

  constructor() {
    this.thread = new Thread();
    this.ready = this.thread.ready;
  }

  /**
   * Reports the route, then the view's part, then the trade-off; an error ends that early.
   * After a newer call, `onPart` hears nothing more.
   */
  solve(map: MapDocument, onPart: Job["onPart"]): void {
    this.waiting = { map, onPart };
    if (!this.running) void this.runNewest();
    else if (this.slow) this.dropThread();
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

  private async run({ map, onPart }: Job): Promise<void> {
    for (const question of new Set<Question>(["route", map.view, "tradeoff"])) {
      const part = await this.search(question, question === "route" ? map : undefined);
      if (this.waiting) return;
      onPart(part);
      if (part.error !== undefined) return;
    }
  }

  private async search(question: Question, map?: MapDocument): Promise<Partial<Solution>> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      const thread = (this.thread ??= new Thread());
      await thread.ready;
      if (this.waiting) return {};
      timer = setTimeout(() => {
        this.slow = true;
        if (this.waiting) this.dropThread();
      }, PATIENCE_MS);
      return (await thread.ask<"part">({ type: "search", question, map })).part;
    } catch (error) {
      // After a crash, the module's memory cannot be trusted.
      if (!(error instanceof EngineError && error.kind)) this.dropThread();
      return { error: messageOf(error) };
    } finally {
      clearTimeout(timer);
      this.slow = false;
    }
  }

  private dropThread(): void {
    this.thread?.stop();
    this.thread = undefined;
  }
}
