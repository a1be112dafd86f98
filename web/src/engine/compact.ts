// Answers as typed arrays. Half a million small objects would hold up the page as they arrive.
// A cell is its index in reading order.
import type * as wallbreak from "wallbreak";
import { indexOf } from "../state/cells";
import type { MapDocument } from "../state/document";

export interface Route extends Omit<wallbreak.Route, "path"> {
  /** The route's ends, and the cells where it turns. */
  turns: Uint32Array;
}

/** The best come first. */
export interface Shortcuts {
  baseline: number | null;
  walls: Uint32Array;
  costs: Float64Array;
}

export interface Distances {
  costs: Float64Array;
  inReach: number;
  farthest: number;
}

export function compactRoute(map: MapDocument, { path, ...route }: wallbreak.Route): Route {
  const turns = path.filter(({ row, col }, i) => {
    const [before, after] = [path[i - 1], path[i + 1]];
    return !before || !after || before.row + after.row !== 2 * row || before.col + after.col !== 2 * col;
  });
  return { ...route, turns: Uint32Array.from(turns, (pos) => indexOf(map, pos)) };
}

export function compactShortcuts(map: MapDocument, { baseline, shortcuts }: wallbreak.Shortcuts): Shortcuts {
  const walls = Uint32Array.from(shortcuts, ({ wall }) => indexOf(map, wall));
  return { baseline, walls, costs: Float64Array.from(shortcuts, ({ cost }) => cost) };
}

export function compactDistances(costs: Float64Array): Distances {
  let [inReach, farthest] = [0, 0];
  for (const cost of costs) {
    if (cost === Infinity) continue;
    inReach++;
    farthest = Math.max(farthest, cost);
  }
  return { costs, inReach, farthest };
}
