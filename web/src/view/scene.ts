import type { Palette, Solution } from "../engine/client";
import type { MapDocument } from "../state/document";

export type Colour = readonly number[];
export type Shortcuts = NonNullable<Solution["shortcuts"]>;

/** All that a picture of the map depends on. */
export interface Scene {
  map: MapDocument;
  /** The newest parts to have arrived. Shortcuts and distances are there only in their own view. */
  solution: Partial<Solution>;
  palette: Palette;
}

export function css([red, green, blue]: Colour): string {
  return `rgb(${red} ${green} ${blue})`;
}

/** The heat scale, from 0 to 1. */
export function heat(palette: Palette, share: number): Colour {
  return palette.heat[Math.round(Math.min(1, share) * (palette.heat.length - 1))];
}

/** Where a shortcut of some cost lies on the heat scale: 0 for the best, 1 for no saving. */
export function shortcutShare({ baseline, shortcuts }: Shortcuts, cost: number): number {
  const best = shortcuts[0].cost;
  const worst = baseline ?? shortcuts[shortcuts.length - 1].cost;
  return worst > best ? (cost - best) / (worst - best) : 0;
}

export function reach(distances: Float64Array): { cells: number; farthest: number } {
  let cells = 0;
  let farthest = 0;
  for (let index = 0; index < distances.length; index++) {
    if (distances[index] === Infinity) continue;
    cells++;
    if (distances[index] > farthest) farthest = distances[index];
  }
  return { cells, farthest };
}
