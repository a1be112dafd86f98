import type { Engine } from "../engine/client";
import type { MapDocument } from "../state/document";

export type Notify = (text: string, level: "info" | "warning" | "error") => void;

/** What opening and saving need of the page. */
export interface Host {
  engine: Engine;
  current(): MapDocument;
  /** Can be undone. */
  replace(map: MapDocument): void;
  notify: Notify;
  picture(): Promise<Blob>;
}
