// What the page and its workers say to each other.
import type { MapFile, MapText, NoRoute, Palette, ReadOptions, Tradeoff, WarningKind } from "wallbreak";
import type { MapDocument } from "../state/document";
import type { Distances, Route, Shortcuts } from "./compact";

export type { Palette, ReadOptions };

export interface Solution {
  route: Route | NoRoute;
  /** Why there is no route, or null if there is one. */
  reason: string | null;
  tradeoff: Tradeoff;
  shortcuts?: Shortcuts;
  distances?: Distances;
  /** No more parts follow an error. */
  error?: string;
}

export type ReadResult = Pick<MapDocument, "rows" | "cols" | "walls" | "costs" | "solid"> &
  Pick<MapFile, "starts" | "goals" | "choseStart" | "choseGoal" | "typedWarnings" | "format"> & {
    budget: MapDocument["budget"] | null;
  };

export type Question = MapDocument["view"] | "tradeoff";

export type Request =
  /** Without a map, the question is about the one sent last. */
  | { type: "search"; question: Question; map?: MapDocument }
  | { type: "read"; bytes: Uint8Array; options: ReadOptions }
  | { type: "write"; map: MapDocument };

export interface Failure {
  message: string;
  /** The library's name for the error. A crash has none. */
  kind?: string;
  choices?: string[];
  symbol?: string;
  diagnosis?: WarningKind;
}

export type Reply =
  | { type: "ready"; palette: Palette }
  | { type: "part"; part: Partial<Solution> }
  | { type: "map"; map: ReadResult }
  | { type: "text"; text: MapText }
  | { type: "failure"; failure: Failure };
