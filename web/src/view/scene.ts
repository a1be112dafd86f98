import type { Colour, Palette } from "wallbreak";
import type { Description } from "../questions/question";
import type { MapDocument, Pos } from "../state/document";

/** All that a picture of the map depends on. */
export interface Scene {
  map: MapDocument;
  /** The newest answer in the current view, if one has arrived. */
  answer: Description | undefined;
  isOutOfDate: boolean;
  /** The cell of the entry that was chosen from the answer's list. */
  chosen: Pos | undefined;
  palette: Palette;
}

export function css([red, green, blue]: Colour): string {
  return `rgb(${red} ${green} ${blue})`;
}
