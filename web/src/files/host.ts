import type { MapDocument } from "../state/document";

/** What opening and saving need of the page. */
export interface Host {
  current(): MapDocument;
  /** Can be undone. */
  replace(map: MapDocument): void;
  picture(): Promise<Blob>;
}
