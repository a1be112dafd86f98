import { costText, counted } from "../words";
import { cellsOf, heat, ifStartIsSolid, shareOf, underBudget } from "./common";
import type { Question } from "./question";

/** The best come first. */
interface Shortcuts {
  baseline: number | null;
  walls: Uint32Array;
  costs: Float64Array;
}

const MARKED = 10;

export const shortcuts: Question<Shortcuts> = {
  ask(grid, map, rules) {
    const { baseline, shortcuts: found } = grid.shortcuts(map.starts, map.goals, rules);
    const walls = cellsOf(map, found.map(({ wall }) => wall));
    return { baseline, walls, costs: Float64Array.from(found, ({ cost }) => cost) };
  },

  describe({ baseline, walls, costs }, map, palette) {
    const aim = baseline === null ? "opens a route" : `beats the cost of ${costText(baseline)} without a break`;
    if (walls.length === 0) {
      const cause = ifStartIsSolid(map) || (map.budget === 0 ? " A budget of 0 breaks no wall, so raise it." : "");
      return { headline: "No shortcuts", sentence: `No wall, broken alone ${underBudget(map)}, ${aim}.${cause}` };
    }
    const [best, worst] = [costs[0], baseline ?? costs[costs.length - 1]];
    const colour = (rank: number) => heat(palette, shareOf(costs[rank], best, worst));
    const marked = walls.subarray(0, MARKED);
    function text(rank: number): string {
      const [cost, strength] = [costs[rank], map.walls[walls[rank]]];
      const saves = baseline === null ? "" : `, saves ${costText(baseline - cost)}`;
      return `cost ${costText(cost)}${saves}${strength > 1 ? `, takes ${strength} breaks` : ""}`;
    }
    return {
      headline: counted(walls.length, "shortcut"),
      sentence: `Each wall that, broken alone ${underBudget(map)}, ${aim}.`,
      key: [
        { symbol: "scale", from: `Cost ${costText(best)}`, label: costText(worst) },
        { symbol: "diamond", colour: colour(0), label: walls.length > MARKED ? `The best ${MARKED}` : "Shortcut" },
      ],
      list: { caption: "The best first", cells: walls, text },
      paint: (fill) => walls.forEach((wall, rank) => fill(wall, colour(rank))),
      marks: [{ shape: "diamond", cells: marked, colour }],
      about(cell) {
        const rank = walls.indexOf(cell);
        if (rank >= 0) return `a shortcut with ${text(rank)}`;
      },
    };
  },
};
