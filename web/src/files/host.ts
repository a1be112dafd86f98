import type { Engine } from "../engine/client";
import type { Store } from "../state/store";
import type { MapList } from "./map-list";

/** What opening and saving need of the page. */
export interface Host {
  store: Store;
  maps: MapList;
  engine: Engine;
  picture(): Promise<Blob>;
}
