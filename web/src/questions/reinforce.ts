import { counted, sentence } from "../words";
import { cellsOf, underBudget, withoutLead } from "./common";
import type { Question } from "./question";

interface Reinforcement {
  walls: Uint32Array;
  /** Why no walls are enough, or null if some are. */
  reason: string | null;
}

export const reinforce: Question<Reinforcement> = {
  ask(grid, map, rules) {
    const { walls, reason } = grid.reinforce(map.starts, map.goals, { ...rules, margin: map.margin });
    return { walls: cellsOf(map, walls), reason };
  },

  describe({ walls, reason }, map, palette) {
    if (reason !== null) {
      return { headline: "No walls suffice", sentence: sentence(withoutLead(reason, "no walls are enough")) };
    }
    if (walls.length === 0) {
      return { headline: "No walls needed", sentence: `As the map is, there is no route ${underBudget(map)}.` };
    }
    return {
      headline: counted(walls.length, "new wall"),
      sentence: `The fewest walls to build, so that there is no route ${underBudget(map)}.`,
      key: [{ symbol: "diamond", colour: palette.newWall, label: "Wall to build" }],
      list: { caption: "Where to build", cells: walls, text: () => "a wall of strength 1" },
      marks: [{ shape: "diamond", cells: walls, colour: () => palette.newWall }],
      about: (cell) => (walls.includes(cell) ? "build a wall here" : undefined),
      wallsToBuild: walls,
    };
  },
};
