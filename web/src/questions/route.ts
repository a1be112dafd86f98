import type { Pos } from "wallbreak";
import { costText, counted } from "../words";
import { cellsOf, describeNoRoute, type NoRoute, underBudget, whyNoRoute } from "./common";
import type { Question } from "./question";

interface Route {
  cost: number;
  steps: number;
  breaks: number;
  path: Uint32Array;
  turns: Uint32Array;
  broken: Uint32Array;
}

function isTurn({ row, col }: Pos, step: number, path: Pos[]): boolean {
  const [before, after] = [path[step - 1], path[step + 1]];
  return !before || !after || before.row + after.row !== 2 * row || before.col + after.col !== 2 * col;
}

export const route: Question<Route | NoRoute> = {
  ask(grid, map, rules) {
    const found = grid.shortest(map.starts, map.goals, rules);
    if (!found.found) return whyNoRoute(grid, map, rules);
    const [path, turns, broken] = [found.path, found.path.filter(isTurn), found.broken].map((all) => cellsOf(map, all));
    return { cost: found.cost, steps: found.steps, breaks: found.breaks, path, turns, broken };
  },

  describe(answer, map, palette) {
    if ("reason" in answer) return describeNoRoute(answer);
    const { cost, steps, breaks, path, turns, broken } = answer;
    return {
      headline: `Cost ${costText(cost)}`,
      sentence: `The cheapest route ${underBudget(map)} takes ${counted(steps, "step")} and ${counted(breaks, "break")}.`,
      key: [
        { symbol: "line", colour: palette.route, label: "Route" },
        { symbol: "diamond", colour: palette.broken, label: "Broken wall" },
      ],
      line: turns,
      marks: [{ shape: "diamond", cells: broken, colour: () => palette.broken }],
      about(cell) {
        const step = path.indexOf(cell);
        if (step > 0) return `${broken.includes(cell) ? "broken at " : ""}step ${step} of the route`;
      },
    };
  },
};
