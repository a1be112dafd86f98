import type { Corners, Grid, Moves, Pos } from "./index.js";

export type Format = "contest" | "matrix" | "ascii" | "movingai" | "picture" | "tiled" | "ldtk";

/** The text or the bytes of a file. */
export type Content = string | Uint8Array | ArrayBuffer;

export interface ReadOptions {
  /** Settles the format, where the content leaves doubt. */
  format?: Format;
  /** The layers of a Tiled or LDtk map. The last with a tile in a cell decides. */
  layers?: readonly string[];
  /** The level of an LDtk project. */
  level?: string;
  /** Reads all the levels of an LDtk world as one grid, with solid cells between them. */
  world?: boolean;
  /** A legend file: one rule a line. */
  legend?: Content;
  /** Rules that define symbols, such as "~=open,cost=3" or "Player=start". They override the legend. */
  cells?: readonly string[];
  /** The tilesets, templates and levels that the map names, each under its path or its bare name. */
  files?: Readonly<Record<string, Content>>;
  /** Reads a drawn maze, with one cell for each room, wall and post. */
  maze?: boolean;
  /** In a picture, a pixel darker than this is a wall; 128 unless given. */
  threshold?: number;
  /** Refuses a larger map before it takes memory. A small picture file can hold very many cells. */
  maxCells?: number;
}

/** One start or goal as a designer sees it: a marked cell, or an object that covers several. */
export interface NamedEnd {
  /** The symbol of the rule that made it an end. It is the file's own text. */
  name: string | null;
  cells: Pos[];
}

export type WarningKind = "Skipped" | "UnusedRule" | "UnusedOption";

/** What the reader suspects to be behind an error. */
export type Diagnosis =
  | "DrawnMaze"
  | "Threshold"
  | "UnusedRule"
  | "MissingFile"
  | "MissingStart"
  | "MissingGoal"
  | "NotAMap";

/** What a file itself says about moving and asking, such as the first line of a saved map. */
export interface Settings {
  /** The tool's command that the map was saved for, such as "corridor". */
  command?: string;
  moves?: Moves;
  corners?: Corners;
  size?: number;
  eachStart?: boolean;
  within?: number | "any";
  margin?: number;
}

/** Something that the reader skipped. As a string, it is its message. */
export interface Warning {
  kind: WarningKind;
  message: string;
  /** Counted from 1. */
  line: number | null;
  /** The symbol that it is about, as a rule would name it. */
  symbol: string | null;
  /** The names in the file that are close to that symbol. */
  choices: string[];
}

/** What a map's file holds. */
export interface MapFile {
  grid: Grid;
  /** The starts that the map marks or implies; empty if there are none. */
  starts: Pos[];
  /** The goals that the map marks or implies; empty if there are none. */
  goals: Pos[];
  /** Whether the map marks no start, so that a corner or a gap was chosen. */
  choseStart: boolean;
  choseGoal: boolean;
  /** The marked starts, with their names. */
  namedStarts: NamedEnd[];
  namedGoals: NamedEnd[];
  /** The budget that the file states, such as the K of a contest header. */
  budget: number | null;
  /** What the reader skipped. Show these to the user. */
  warnings: Warning[];
  settings: Settings;
  format: Format;
}

/**
 * Reads a map in any format. The first call loads a second wasm file. It opens no file: a map that
 * needs one which is not in `files` throws the kind "Io".
 */
export function read(source: Content, options?: ReadOptions): Promise<MapFile>;

/** What a file holds, before any rule gives it a meaning. All names are the file's own text. */
export interface Contents {
  format: Format;
  /** Null if the size depends on a level or a layer that is not chosen. */
  rows: number | null;
  cols: number | null;
  levels: string[];
  layers: string[];
  /** Each symbol that a rule can name, and how many cells and objects it matches. */
  symbols: { symbol: string; count: number }[];
}

/** Lists what a file holds. It needs no rule, layer or level. */
export function inspect(source: Content, options?: ReadOptions): Promise<Contents>;

/** The library's names and defaults. It needs no `init`. */
export const vocabulary: {
  readonly moves: readonly Moves[];
  readonly corners: readonly Corners[];
  /** The kinds of cell in a rule. */
  readonly kinds: readonly string[];
  /** The tool's. */
  readonly defaults: Readonly<{ budget: number; moves: Moves; corners: Corners; size: number }>;
};

export interface RuleParts {
  symbol: string;
  kind: string;
  strength?: number;
  cost?: number;
  /** Its other parts, such as "gives=red". */
  more?: string[];
}

/** A rule such as "~=open,cost=3" in parts, unchecked; null if it has no `=`. It needs no `init`. */
export function splitRule(rule: string): RuleParts | null;
export function joinRule(parts: RuleParts): string;
