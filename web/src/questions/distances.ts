import type { Colour } from "wallbreak";
import { costText, counted } from "../words";
import { finiteCosts, fromStart, heat, underBudget } from "./common";
import type { Question } from "./question";

interface Distances {
  costs: Float64Array;
  count: number;
  largest: number;
}

/** A wall in reach is darker than the ground, so that the map shows through the heat. */
function shaded([red, green, blue]: Colour): Colour {
  return [red * 0.6, green * 0.6, blue * 0.6];
}

export const distances: Question<Distances> = {
  ask(grid, map, rules) {
    const costs = grid.distances(map.starts, rules);
    return { costs, ...finiteCosts(costs) };
  },

  describe({ costs, count, largest }, map, palette) {
    const forWalls = { ...palette, heat: palette.heat.map(shaded) };
    return {
      headline: `${counted(count, "cell")} in reach`,
      sentence: `The least cost ${fromStart(map)} to each cell, ${underBudget(map)}.`,
      key: [
        { symbol: "scale", from: "Cost 0", label: costText(largest) },
        { symbol: "cell", colour: heat(forWalls, 0.6), label: "Darker: a wall" },
        { symbol: "cell", colour: palette.open, label: "Out of reach" },
      ],
      paint(fill) {
        for (let cell = 0; cell < costs.length; cell++) {
          if (costs[cell] === Infinity) continue;
          fill(cell, heat(map.walls[cell] ? forWalls : palette, costs[cell] / Math.max(1, largest)));
        }
      },
      about: (cell) => (costs[cell] < Infinity ? `distance ${costText(costs[cell])}` : "out of reach"),
    };
  },
};
