import type { Check, Deed, NamedGoal, Pos } from "wallbreak";
import { indexOf } from "../state/cells";
import type { MapDocument } from "../state/document";
import { counted, sentence } from "../words";
import { cellsOf, underBudget } from "./common";
import type { Question } from "./question";

const MOST_ENTRIES = 100;
const VERBS = { took: "take", opened: "open the door that needs", broke: "break the wall" };

function goalsOf(map: MapDocument): (Pos | NamedGoal)[] {
  const cells = new Set(cellsOf(map, map.goals));
  return [...map.goals, ...map.namedGoals.filter((goal) => goal.cells.every((pos) => cells.has(indexOf(map, pos))))];
}

function deedText({ did, name }: Deed, index: number): string {
  return `${index + 1}. ${VERBS[did]}${name === null ? "" : ` ${name}`}`;
}

export const check: Question<Check> = {
  ask: (grid, map, rules) => grid.check(map.starts, goalsOf(map), { ...rules, eachStart: map.eachStart }),

  describe({ goals }, map, palette) {
    const failing = goals.filter(({ ok }) => !ok);
    const farthest = goals.reduce((most, goal) => ((goal.order?.length ?? 0) > (most.order?.length ?? 0) ? goal : most));
    const order = farthest.order ?? [];
    const verdict = ({ name, reason, breaks_needed: needed }: Check["goals"][number]) =>
      `${name ?? "goal"}: ${reason ?? `in reach with ${counted(needed ?? 0, "break")}`}`;
    const entries = [
      ...failing.map((goal) => ({ at: goal.at, text: verdict(goal) })),
      ...order.map((deed, index) => ({ at: deed.at, text: deedText(deed, index) })),
      ...goals.filter(({ ok }) => ok).map((goal) => ({ at: goal.at, text: verdict(goal) })),
    ];
    const cells = cellsOf(map, entries.map(({ at }) => at));
    const numbers = order.length > 0 ? ` The numbers lead to the goal at ${farthest.at.row},${farthest.at.col}.` : "";
    return {
      headline: failing.length > 0 ? `${failing.length} of ${counted(goals.length, "goal")} failed` : `${counted(goals.length, "goal")} in reach`,
      sentence: failing.length > 0 ? sentence(failing[0].reason ?? "") : `Each goal on its own, ${underBudget(map)}.${numbers}`,
      key: [{ symbol: "crossed diamond", colour: palette.broken, label: "Fails" }],
      list: { caption: order.length > 0 ? "The goals, and what to do" : "The goals", cells, text: (rank) => entries[rank].text, most: MOST_ENTRIES },
      marks: [{ shape: "crossed diamond", cells: cellsOf(map, failing.map(({ at }) => at)), colour: () => palette.broken }],
      numbered: cellsOf(map, order.map(({ at }) => at)),
      about: (cell) => entries[cells.indexOf(cell)]?.text,
    };
  },
};
