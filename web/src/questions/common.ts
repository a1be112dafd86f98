// Words, colours and conversions that several views share.
import type { Colour, Grid, Options, Palette, Pos } from "wallbreak";
import { indexOf } from "../state/cells";
import type { MapDocument } from "../state/document";
import { counted, sentence } from "../words";
import type { Description } from "./question";

export interface NoRoute {
  reason: string;
}

export function whyNoRoute(grid: Grid, { starts, goals }: MapDocument, rules: Options): NoRoute {
  return { reason: grid.whyNoRoute(starts, goals, rules) ?? "" };
}

export function describeNoRoute({ reason }: NoRoute): Description {
  return { headline: "No route", sentence: sentence(withoutLead(reason, "no route")) };
}

/** A reason of the library's, without the words that the headline already has. */
export function withoutLead(reason: string, lead: string): string {
  return reason.replace(`${lead}: `, "");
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
