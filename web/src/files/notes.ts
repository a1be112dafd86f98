// What the page says beside the answer about where the map came from.
import { byId, element } from "../dom";
import { chosenEnds, type MapDocument, samePlaces } from "../state/document";
import { checksumOf, type Origin } from "../state/origin";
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
  const answers = new WeakMap<Origin, number | null>();
  let check = new AbortController();

  async function show(map: MapDocument, origin: Origin, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    if (checksumOf(map) !== origin.checksum) return note.replaceChildren();
    // Every cell of such an input costs 1, so the cost is the number of steps.
    const steps = answers.has(origin) ? answers.get(origin) : await runTask("shortestCost", map, signal);
    answers.set(origin, steps ?? null);
    note.replaceChildren(...verdict(origin, steps ?? null));
  }

  store.watch(({ kind }) => {
    const { map } = store;
    const { origin } = map;
    check.abort();
    const { signal } = (check = new AbortController());
    const applies = origin?.judge !== undefined && asksAsInput(map, origin);
    if (!applies || kind !== "settings") note.replaceChildren();
    // A search that fails is reported by the answer itself.
    if (applies)
      setTimeout(() => void show(map, origin, signal).catch(() => undefined), kind === "edit" ? PAUSE_MS : 0);
  });
}

function asksAsInput({ starts, goals, budget, moves }: MapDocument, origin: Origin): boolean {
  return (
    moves === "four" && budget === origin.budget && samePlaces(starts, origin.starts) && samePlaces(goals, origin.goals)
  );
}

function verdict({ judge }: Origin, steps: number | null): (Node | string)[] {
  const countsCells = judge === "baekjoon";
  const answer = steps === null ? -1 : steps + Number(countsCells);
  const why = countsCells ? "It counts the route's cells, with both ends." : "It counts the route's steps.";
  return [
    element("strong", {}, `${countsCells ? "Baekjoon" : "LeetCode"}'s answer: ${answer}`),
    " ",
    steps === null ? "That stands for no route." : why,
  ];
}
