import type { Pos } from "wallbreak";
import type { MapDocument } from "../state/document";
import { hasHexagons } from "../state/layout";
import { costText, counted } from "../words";
import { cellsOf, describeNoRoute, type NoRoute, underBudget, whyNoRoute } from "./common";
import type { Question } from "./question";

interface Route {
  cost: number;
  steps: number;
  breaks: number;
  path: Uint32Array;
  /** For each part between two links: its ends, and the cells where it turns. */
  lines: Uint32Array[];
  broken: Uint32Array;
}

function isTurn({ row, col }: Pos, step: number, path: Pos[]): boolean {
  const [before, after] = [path[step - 1], path[step + 1]];
  return !before || !after || before.row + after.row !== 2 * row || before.col + after.col !== 2 * col;
}

function stretches({ links }: MapDocument, path: Pos[]): Pos[][] {
  const nameOf = (from: Pos, to: Pos) => [from.row, from.col, to.row, to.col].join();
  const jumps = new Set(links.flatMap(({ from, to, oneWay }) => [nameOf(from, to), ...(oneWay ? [] : [nameOf(to, from)])]));
  const firsts = [...path.keys()].filter((step) => step === 0 || (jumps.size > 0 && jumps.has(nameOf(path[step - 1], path[step]))));
  return firsts.map((first, index) => path.slice(first, firsts[index + 1]));
}

export const route: Question<Route | NoRoute> = {
  ask(grid, map, rules) {
    const found = grid.shortest(map.starts, map.goals, rules);
    if (!found.found) return whyNoRoute(grid, map, rules);
    const [path, broken] = [found.path, found.broken].map((all) => cellsOf(map, all));
    const lines = stretches(map, found.path).map((cells) => cellsOf(map, hasHexagons(map.moves) ? cells : cells.filter(isTurn)));
    return { cost: found.cost, steps: found.steps, breaks: found.breaks, path, lines, broken };
  },

  describe(answer, map, palette) {
    if ("reason" in answer) return describeNoRoute(answer);
    const { cost, steps, breaks, path, lines, broken } = answer;
    return {
      headline: `Cost ${costText(cost)}`,
      sentence: `The cheapest route ${underBudget(map)} takes ${counted(steps, "step")} and ${counted(breaks, "break")}.`,
      key: [
        { symbol: "line", colour: palette.route, label: "Route" },
        { symbol: "diamond", colour: palette.broken, label: "Broken wall" },
      ],
      lines,
      marks: [{ shape: "diamond", cells: broken, colour: () => palette.broken }],
      about(cell) {
        const step = path.indexOf(cell);
        if (step > 0) return `${broken.includes(cell) ? "broken at " : ""}step ${step} of the route`;
      },
    };
  },
};
