// What the page and its workers say to each other.
import type { NoRoute, Palette, Tradeoff } from "wallbreak";
import type { MapDocument } from "../state/document";
import type { Distances, Route, Shortcuts } from "./compact";

export type { Palette };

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

export type Question = MapDocument["view"] | "tradeoff";

/** Without a map, the question is about the one sent last. */
export type Request = { type: "search"; question: Question; map?: MapDocument };

export interface Failure {
  message: string;
  /** The library's name for the error. A crash has none. */
  kind?: string;
}

export type Reply =
  | { type: "ready"; palette: Palette }
  | { type: "part"; part: Partial<Solution> }
  | { type: "failure"; failure: Failure };
