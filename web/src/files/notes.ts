// What the page says beside the answer about where the map came from.
import { byId, element } from "../dom";
import { chosenEnds, type MapDocument, samePlaces } from "../state/document";
import type { Judge } from "../state/judge";
import { checksumOf } from "../state/origin";
import type { Store } from "../state/store";
import { runTask } from "./tasks";

/** Checking a large map's cells takes too long to do at each step of a stroke. */
const PAUSE_MS = 100;

export function connectNotes(store: Store): void {
  connectJudge(store, byId("judge"));
  const chosen = byId("chosen-ends");
  store.watch(() => {
    const text = chosenEndsText(store.map);
    // Setting it again would have a screen reader say it again.
    if (chosen.textContent !== text) chosen.textContent = text;
  });
}

function chosenEndsText(map: MapDocument): string {
  const parts = (
    [
      ["starts", "start"],
      ["goals", "goal"],
    ] as const
  ).flatMap(([kind, noun]) => {
    const ends = chosenEnds(map, kind);
    if (ends.length === 0) return [];
    if (ends.length > 1) return [`${ends.length} of the ${kind}`];
    return [`${map[kind].length > 1 ? "a" : "the"} ${noun} at ${ends[0].row},${ends[0].col}`];
  });
  return parts.length > 0 ? `The page chose ${parts.join(" and ")}. Drag to change that.` : "";
}

/** Shows the judge's answer for as long as the map and the settings are those of its input. */
function connectJudge(store: Store, note: HTMLElement): void {
  const answers = new WeakMap<Judge, number | null>();
  let check = new AbortController();

  async function show(map: MapDocument, judge: Judge, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    if (checksumOf(map) !== judge.checksum) return note.replaceChildren();
    // Every cell of such an input costs 1, so the cost is the number of steps.
    const steps = answers.has(judge) ? answers.get(judge) : await runTask("shortestCost", map, signal);
    answers.set(judge, steps ?? null);
    note.replaceChildren(...verdict(judge, steps ?? null));
  }

  store.watch(({ kind }) => {
    const { map } = store;
    const { judge } = map;
    check.abort();
    const { signal } = (check = new AbortController());
    const applies = judge !== undefined && asksAsInput(map, judge);
    if (!applies || kind !== "settings") note.replaceChildren();
    // A search that fails is reported by the answer itself.
    if (applies) setTimeout(() => void show(map, judge, signal).catch(() => undefined), kind === "edit" ? PAUSE_MS : 0);
  });
}

/** All three problems go from corner to corner, and promise that both are open. */
function asksAsInput({ rows, cols, walls, starts, goals, budget, moves, size }: MapDocument, judge: Judge): boolean {
  const joinsCorners = samePlaces([...starts, ...goals], [{ row: 0, col: 0 }, { row: rows - 1, col: cols - 1 }]);
  return moves === "four" && size === 1 && budget === judge.budget && joinsCorners && !walls[0] && !walls.at(-1);
}

function verdict({ problem }: Judge, steps: number | null): (Node | string)[] {
  const countsCells = problem !== "LeetCode 1293";
  const answer = steps === null ? -1 : steps + Number(countsCells);
  const why = countsCells ? "It counts the route's cells, with both ends." : "It counts the route's steps.";
  return [element("strong", {}, `Answer to ${problem}: ${answer}`), " ", steps === null ? "That stands for no route." : why];
}
