import { costText, counted } from "../words";
import { describeNoRoute, finiteCosts, heat, type NoRoute, overGround, shareOf, underBudget, whyNoRoute } from "./common";
import type { Question } from "./question";

interface Corridor {
  baseline: number;
  costs: Float64Array;
  count: number;
  largest: number;
  /** The walls within it, the cheapest first. */
  walls: Uint32Array;
}

export const corridor: Question<Corridor | NoRoute> = {
  ask(grid, map, rules) {
    const { baseline, corridor: costs } = grid.corridor(map.starts, map.goals, { ...rules, within: map.within });
    if (baseline === null) return whyNoRoute(grid, map, rules);
    const walls: number[] = [];
    costs.forEach((cost, cell) => {
      if (cost < Infinity && map.walls[cell]) walls.push(cell);
    });
    walls.sort((a, b) => costs[a] - costs[b]);
    return { baseline, costs, ...finiteCosts(costs), walls: Uint32Array.from(walls) };
  },

  describe(answer, map, palette) {
    if ("reason" in answer) return describeNoRoute(answer);
    const { baseline, costs, count, largest, walls } = answer;
    const { within } = map;
    const limit = within === "any" ? "at any cost" : `for a cost of at most ${costText(baseline + within)}`;
    const from = `Cost ${costText(baseline)}`;
    return {
      headline: `${counted(count, "cell")} to use`,
      sentence: `Everywhere that a route can go ${limit}, ${underBudget(map)}.`,
      key: [
        largest > baseline
          ? { symbol: "scale", from, label: costText(largest) }
          : { symbol: "cell", colour: heat(palette, 0), label: from },
        { symbol: "diamond", colour: palette.broken, label: "Wall on such a route" },
      ],
      list: { caption: "Walls on such a route", cells: walls, text: (rank) => `cost ${costText(costs[walls[rank]])}` },
      paint(fill) {
        for (let cell = 0; cell < costs.length; cell++) {
          if (costs[cell] === Infinity) continue;
          const colour = heat(palette, shareOf(costs[cell], baseline, largest));
          fill(cell, map.walls[cell] ? palette.broken : overGround(map, palette, cell, colour));
        }
      },
      marks: [{ shape: "diamond", cells: walls, colour: () => palette.broken }],
      about: (cell) =>
        costs[cell] < Infinity ? `a route through it costs ${costText(costs[cell])}` : "outside the corridor",
    };
  },
};
