import type { Palette, Solution } from "../engine/client";
import type { Shortcuts } from "../engine/compact";
import type { MapDocument } from "../state/document";

export type Colour = readonly number[];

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

/** The best shortcut is at the start of the heat scale, and one that saves nothing at its end. */
export function shortcutColour(palette: Palette, { baseline, costs }: Shortcuts, rank: number): Colour {
  const [best, worst] = [costs[0], baseline ?? costs[costs.length - 1]];
  return heat(palette, worst > best ? (costs[rank] - best) / (worst - best) : 0);
}
