import type { Engine, Solution } from "../engine/client";
import type { MapDocument } from "./document";
import type { Change } from "./store";

/** Keeps the newest answer. After an edit, the last one stays in sight until it is replaced. */
export class Search {
  solution: Partial<Solution> = {};
  busy = true;
  private viewAnswered = false;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly onProgress: () => void,
  ) {}

  follow(map: MapDocument, change: Change): void {
    if (change.kind === "map") this.solution = {};
    const { route, reason, tradeoff, shortcuts, distances } = this.solution;
    this.solution = { route, reason, tradeoff };
    if (map.view === "shortcuts") this.solution.shortcuts = shortcuts;
    if (map.view === "distances") this.solution.distances = distances;
    this.busy = true;
    this.viewAnswered = false;

    const fresh: Partial<Solution> = {};
    this.engine.solve(map, (part) => {
      Object.assign(fresh, part);
      // The trade-off comes last. After an error, old parts would pass for answers.
      this.busy = fresh.tradeoff === undefined && fresh.error === undefined;
      this.solution = this.busy ? { ...this.solution, ...fresh } : fresh;
      this.viewAnswered = !this.busy || fresh[map.view] !== undefined;
      this.onProgress();
      if (this.viewAnswered) for (const resume of this.waiting.splice(0)) resume();
    });
  }

  /** Waits until the current view's answer is about the current map. */
  async untilViewAnswered(): Promise<void> {
    if (!this.viewAnswered) await new Promise<void>((resume) => this.waiting.push(resume));
  }
}
