import { costText, counted } from "../words";
import { darkened, finiteCosts, fromStart, heat, ifStartIsSolid, mudKey, overGround, underBudget } from "./common";
import type { Question } from "./question";

interface Distances {
  costs: Float64Array;
  count: number;
  largest: number;
}

export const distances: Question<Distances> = {
  ask(grid, map, rules) {
    const costs = grid.distances(map.starts, rules);
    return { costs, ...finiteCosts(costs) };
  },

  describe({ costs, count, largest }, map, palette) {
    return {
      headline: `${counted(count, "cell")} in reach`,
      sentence: `The least cost ${fromStart(map)} to each cell, ${underBudget(map)}.${ifStartIsSolid(map)}`,
      key: [
        { symbol: "scale", from: "Cost 0", label: costText(largest) },
        { symbol: "cell", colour: darkened(heat(palette, 0.6)), label: "Darker: a wall" },
        ...mudKey(map, palette),
        { symbol: "cell", colour: palette.open, label: "Out of reach" },
      ],
      paint(fill) {
        for (let cell = 0; cell < costs.length; cell++) {
          if (costs[cell] === Infinity) continue;
          fill(cell, overGround(map, palette, cell, heat(palette, costs[cell] / Math.max(1, largest))));
        }
      },
      about: (cell) => (costs[cell] < Infinity ? `distance ${costText(costs[cell])}` : "out of reach"),
    };
  },
};
