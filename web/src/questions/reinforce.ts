import { posOf } from "../state/cells";
import type { MapDocument } from "../state/document";
import { counted, sentence } from "../words";
import { cellsOf, ifStartIsSolid, underBudget } from "./common";
import type { Question } from "./question";

interface Reinforcement {
  walls: Uint32Array;
  /** Why no walls are enough, or null if some are. */
  reason: string | null;
}

function ifWalledIn(map: MapDocument, walls: Uint32Array): string {
  const isBesideStart = (cell: number) => {
    const { row, col } = posOf(map, cell);
    return map.starts.some((start) => Math.abs(start.row - row) <= 1 && Math.abs(start.col - col) <= 1);
  };
  return map.margin === 0 && walls.some(isBesideStart) ? " They wall in a start. A margin keeps them further away." : "";
}

export const reinforce: Question<Reinforcement> = {
  ask(grid, map, rules) {
    const { walls, reason } = grid.reinforce(map.starts, map.goals, { ...rules, margin: map.margin });
    return { walls: cellsOf(map, walls), reason };
  },

  describe({ walls, reason }, map, palette) {
    if (reason !== null) {
      const cause = map.margin > 0 && map.budget !== "any" ? ` The margin of ${map.margin} keeps cells free, so try a smaller one.` : "";
      return { headline: "No defence", sentence: sentence(reason) + cause };
    }
    if (walls.length === 0) {
      return { headline: "No walls needed", sentence: `As the map is, there is no route ${underBudget(map)}.${ifStartIsSolid(map)}` };
    }
    return {
      headline: counted(walls.length, "new wall"),
      sentence: `The fewest walls to build, so that there is no route ${underBudget(map)}.${ifWalledIn(map, walls)}`,
      key: [{ symbol: "diamond", colour: palette.newWall, label: "Wall to build" }],
      list: { caption: "Where to build", cells: walls, text: () => "a wall of strength 1" },
      marks: [{ shape: "diamond", cells: walls, colour: () => palette.newWall }],
      about: (cell) => (walls.includes(cell) ? "build a wall here" : undefined),
      wallsToBuild: walls,
    };
  },
};
