// Words, colours and conversions that several views share.
import type { Colour, Grid, Options, Palette, Pos } from "wallbreak";
import { indexOf } from "../state/cells";
import type { MapDocument } from "../state/document";
import { counted, sentence } from "../words";
import type { Description, KeyEntry } from "./question";

export interface NoRoute {
  reason: string;
}

export function whyNoRoute(grid: Grid, { starts, goals }: MapDocument, rules: Options): NoRoute {
  return { reason: grid.whyNoRoute(starts, goals, rules) ?? "" };
}

export function describeNoRoute({ reason }: NoRoute): Description {
  return { headline: "Out of reach", sentence: sentence(reason) };
}

/** The cause of many an empty answer, as a further sentence. */
export function ifStartIsSolid(map: MapDocument): string {
  if (!map.starts.every((start) => map.solid[indexOf(map, start)])) return "";
  return ` ${map.starts.length > 1 ? "Every" : "The"} start is on a solid cell, which nothing leaves.`;
}

/** An answer's colour on a cell, changed so that mud and the kinds of wall still show. */
export function overGround(map: MapDocument, palette: Palette, cell: number, colour: Colour): Colour {
  if (map.walls[cell]) return darkened(map.walls[cell] > 1 ? darkened(colour) : colour);
  return map.costs[cell] > 1 ? mixed(colour, palette.costly, 0.45) : colour;
}

export function darkened(colour: Colour): Colour {
  return mixed(colour, [0, 0, 0], 0.4);
}

function mixed(colour: Colour, other: Colour, share: number): Colour {
  return colour.map((value, channel) => value + (other[channel] - value) * share) as Colour;
}

/** The entry of the key that explains `overGround` on open cells, if the map needs it. */
export function mudKey(map: MapDocument, palette: Palette): KeyEntry[] {
  const cell = map.costs.findIndex((cost, cell) => cost > 1 && !map.walls[cell] && !map.solid[cell]);
  return cell < 0 ? [] : [{ symbol: "cell", colour: overGround(map, palette, cell, heat(palette, 0.3)), label: "Paler: mud" }];
}

export function underBudget({ budget }: MapDocument): string {
  return budget === "any" ? "with no limit on breaks" : `with a budget of ${counted(budget, "break")}`;
}

export function fromStart({ starts }: MapDocument): string {
  return starts.length === 1 ? "from the start" : "from any start";
}

export function cellsOf(map: MapDocument, positions: Pos[]): Uint32Array {
  return Uint32Array.from(positions, (pos) => indexOf(map, pos));
}

/** The heat scale, from 0 to 1. */
export function heat(palette: Palette, share: number): Colour {
  return palette.heat[Math.round(Math.min(1, share) * (palette.heat.length - 1))];
}

/** Where a value lies between two others, from 0 to 1. */
export function shareOf(value: number, from: number, to: number): number {
  return from === to ? 0 : (value - from) / (to - from);
}

/** How many costs are finite, and the largest of those. */
export function finiteCosts(costs: Float64Array): { count: number; largest: number } {
  let [count, largest] = [0, 0];
  for (const cost of costs) {
    if (cost === Infinity) continue;
    count++;
    largest = Math.max(largest, cost);
  }
  return { count, largest };
}
