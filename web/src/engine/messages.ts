// What the page and its worker say to each other.
import type { Palette } from "wallbreak";
import type { MapDocument, View } from "../state/document";

export type Topic = View | "tradeoff";

export interface Request {
  topic: Topic;
  map: MapDocument;
}

export interface Failure {
  message: string;
  /** The library's name for the error. A crash has none. */
  kind?: string;
}

export type Reply =
  | { type: "ready"; palette: Palette }
  | { type: "answer"; answer: unknown }
  | { type: "failure"; failure: Failure };
