import { type Budget, type Corners, type Fence, type Link, type Moves, type NamedEnd, type Pos, vocabulary } from "wallbreak";
import type { Judge } from "./judge";
import type { Origin } from "./origin";

export type { Budget, Corners, Moves, Pos };

export const VIEWS = ["route", "shortcuts", "distances", "zones", "check", "corridor", "chokepoints", "reinforce"] as const;
export type View = (typeof VIEWS)[number];

/** What a map has beside its cells and ends. */
export interface Features {
  links: Link[];
  fences: Fence[];
  noBuild: Pos[];
  placements: { cells: Pos[]; items: string }[];
  /** Those of its file. Each counts for as long as all its cells are goals. */
  namedGoals: NamedEnd[];
}

export const NO_FEATURES: Features = { links: [], fences: [], noBuild: [], placements: [], namedGoals: [] };

/** The ways to look at a map. */
export type Settings = Pick<MapDocument, "budget" | "moves" | "corners" | "size" | "view" | "within" | "margin" | "eachStart">;

export const DEFAULT_SETTINGS: Settings = { ...vocabulary.defaults, view: "route", within: 0, margin: 0, eachStart: false };

export function settingsOf({ budget, moves, corners, size, view, within, margin, eachStart }: Settings): Settings {
  return { budget, moves, corners, size, view, within, margin, eachStart };
}

/** The most rows or columns of a map. */
export const MAX_SIDE = 2048;

/** A map with its settings: all that is saved, shared or searched. Layers are in reading order. */
export interface MapDocument extends Features {
  rows: number;
  cols: number;
  /** Each wall's strength, and 0 for open ground. */
  walls: Uint16Array;
  costs: Uint16Array;
  /** 1 for a cell that is never entered. */
  solid: Uint8Array;
  starts: Pos[];
  goals: Pos[];
  /** Where the page put ends of its own accord. It says so for as long as an end stays there. */
  chosen: { starts: Pos[]; goals: Pos[] };
  budget: Budget;
  moves: Moves;
  corners: Corners;
  /** The side of the walker. */
  size: number;
  view: View;
  /** How much dearer than the best a route may be, and still count. */
  within: number | "any";
  /** Reinforce builds nothing within so many rows and columns of an end. */
  margin: number;
  eachStart: boolean;
  judge?: Judge;
  /** The file that it was read from. A link leaves this out. */
  origin?: Origin;
}

/** Open ground, with the tool's defaults, and the ends in opposite corners. */
export function blankDocument(rows: number, cols: number): MapDocument {
  const corners = { starts: [{ row: 0, col: 0 }], goals: [{ row: rows - 1, col: cols - 1 }] };
  return {
    rows,
    cols,
    walls: new Uint16Array(rows * cols),
    costs: new Uint16Array(rows * cols).fill(1),
    solid: new Uint8Array(rows * cols),
    ...corners,
    chosen: corners,
    ...NO_FEATURES,
    ...DEFAULT_SETTINGS,
  };
}

export function samePos(a: Pos, b: Pos): boolean {
  return a.row === b.row && a.col === b.col;
}

export function samePlaces(a: Pos[], b: Pos[]): boolean {
  return a.length === b.length && a.every((pos, index) => samePos(pos, b[index]));
}

/** The starts or the goals that are still where the page put them. */
export function chosenEnds(map: MapDocument, kind: "starts" | "goals"): Pos[] {
  const chosen = new Set(map.chosen[kind].map(({ row, col }) => row * MAX_SIDE + col));
  return map[kind].filter(({ row, col }) => chosen.has(row * MAX_SIDE + col));
}
