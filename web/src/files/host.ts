import type { Store } from "../state/store";
import type { MapList } from "./map-list";

/** What opening and saving need of the page. */
export interface Host {
  store: Store;
  maps: MapList;
  picture(): Promise<Blob>;
}
