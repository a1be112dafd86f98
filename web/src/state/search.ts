import type { Palette, Tradeoff } from "wallbreak";
import type { Engine, Topic } from "../engine/client";
import { QUESTIONS } from "../questions";
import type { Description } from "../questions/question";
import { sentence } from "../words";
import type { MapDocument } from "./document";
import type { Change } from "./store";

/** An answer that is replaced sooner than this is not dimmed, since the page would flicker. */
const DIM_AFTER_MS = 200;
const WAYS_TO_MOVE = ["moves", "corners", "size"] as const;

/** The newest value to have arrived. After an edit, it stays in sight until it is replaced. */
export class Latest<Value> {
  value: Value | undefined;
  /** Whether the value is about the map as it is now. */
  isCurrent = false;
  looksOutOfDate = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onChange: () => void) {}

  set(value: Value): void {
    this.clear();
    this.value = value;
    this.isCurrent = true;
    this.onChange();
  }

  expire(): void {
    if (!this.isCurrent) return;
    this.isCurrent = false;
    this.timer = setTimeout(() => {
      this.looksOutOfDate = true;
      this.onChange();
    }, DIM_AFTER_MS);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.value = undefined;
    this.isCurrent = this.looksOutOfDate = false;
  }
}

/** Asks the current view's question after each change, and for the route also the trade-off. */
export class Search {
  readonly answer: Latest<Description>;
  readonly tradeoff: Latest<Tradeoff | { error: string }>;
  private asked: MapDocument | undefined;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly palette: Palette,
    onProgress: () => void,
  ) {
    this.answer = new Latest(onProgress);
    this.tradeoff = new Latest(onProgress);
  }

  get busy(): boolean {
    return this.missing().length > 0;
  }

  follow(map: MapDocument, { kind }: Change): void {
    const { answer, tradeoff, asked } = this;
    this.asked = map;
    if (kind === "map" || map.view !== asked?.view) answer.clear();
    else answer.expire();
    // The trade-off looks past the budget, so it outlasts a change of that.
    if (kind === "map") tradeoff.clear();
    else if (kind !== "settings" || WAYS_TO_MOVE.some((way) => map[way] !== asked?.[way])) tradeoff.expire();

    this.engine.solve(map, this.missing(), (topic, result) => {
      if (topic === "tradeoff") return tradeoff.set("error" in result ? result : (result.answer as Tradeoff));
      if ("error" in result) answer.set({ headline: "No answer", sentence: sentence(result.error) });
      else answer.set(QUESTIONS[topic].describe(result.answer, map, this.palette));
      for (const resume of this.waiting.splice(0)) resume();
    });
  }

  /** Waits until the current view's answer is about the current map. */
  async untilAnswered(): Promise<void> {
    if (!this.answer.isCurrent) await new Promise<void>((resume) => this.waiting.push(resume));
  }

  private missing(): Topic[] {
    const view = this.asked?.view ?? "route";
    const topics: Topic[] = this.answer.isCurrent ? [] : [view];
    return view === "route" && !this.tradeoff.isCurrent ? [...topics, "tradeoff"] : topics;
  }
}
