// What the page and its workers say to each other.
import type { Format, NoRoute, Palette, ReadOptions, Tradeoff } from "wallbreak";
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

export type ReadResult = Pick<
  MapDocument,
  "rows" | "cols" | "walls" | "costs" | "solid" | "starts" | "goals"
> & { budget: MapDocument["budget"] | null; warnings: string[]; format: Format };

export type Question = MapDocument["view"] | "tradeoff";

export type Request =
  /** Without a map, the question is about the one sent last. */
  | { type: "search"; question: Question; map?: MapDocument }
  | { type: "read"; bytes: Uint8Array; options: ReadOptions };

export interface Failure {
  message: string;
  /** The library's name for the error. A crash has none. */
  kind?: string;
  choices?: string[];
  symbol?: string;
}

export type Reply =
  | { type: "ready"; palette: Palette }
  | { type: "part"; part: Partial<Solution> }
  | { type: "map"; map: ReadResult }
  | { type: "failure"; failure: Failure };
