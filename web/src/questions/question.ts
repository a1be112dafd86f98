// What each view of the page provides. A cell is its index in reading order.
import type { Colour, Grid, Options, Palette } from "wallbreak";
import type { MapDocument } from "../state/document";

export interface Question<Answer> {
  /** Runs in the worker. Long lists are typed arrays, since many small objects would hold up the page. */
  ask(grid: Grid, map: MapDocument, rules: Options): Answer;
  describe(answer: Answer, map: MapDocument, palette: Palette): Description;
}

/** All that the page and the saved picture show of an answer. */
export interface Description {
  headline: string;
  /** What is shown, and under what budget. */
  sentence: string;
  key?: KeyEntry[];
  list?: List;
  /** Colours whole cells. */
  paint?(fill: (cell: number, colour: Colour) => void): void;
  /** The parts of a route, each as its ends and the cells where it turns. A link leads from one to the next. */
  lines?: Uint32Array[];
  /** Cells to number from 1. */
  numbered?: Uint32Array;
  marks?: Marks[];
  /** What the answer says of one cell. */
  about?(cell: number): string | undefined;
  wallsToBuild?: Uint32Array;
}

export type Shape = "disc" | "square" | "diamond" | "crossed diamond" | "ring";

/** Each fills its cell, and puts a shape on it. The first lie on top. */
export interface Marks {
  shape: Shape;
  cells: Uint32Array;
  colour(rank: number): Colour;
}

export type KeyEntry =
  | { symbol: Shape | "line" | "cell"; colour: Colour; label: string }
  /** The heat scale, between the words for its two ends. */
  | { symbol: "scale"; from: string; label: string };

/** Only the first few entries are ever asked for. */
export interface List {
  caption: string;
  cells: Uint32Array;
  text(rank: number): string;
  /** How many to show, where ten are too few. */
  most?: number;
}
