import type { Engine } from "../engine/client";
import type { MapDocument } from "../state/document";

/** What opening and saving need of the page. */
export interface Host {
  engine: Engine;
  current(): MapDocument;
  /** Can be undone. */
  replace(map: MapDocument): void;
  picture(): Promise<Blob>;
}
