import { byId } from "./dom";
import { Engine } from "./engine/client";
import { connectFiles } from "./files";
import { followAddress } from "./files/link";
import { MapList } from "./files/map-list";
import { firstExample } from "./state/examples";
import { Store } from "./state/store";
import { connectView } from "./view";
import { messageOf, sentence } from "./words";

async function start(): Promise<void> {
  const [engine, store] = [new Engine(), new Store(firstExample())];
  const palette = await engine.ready;
  const maps = new MapList(store, palette);
  await maps.restore();
  await followAddress(maps);
  connectFiles({ store, maps, engine, picture: connectView(store, engine, palette) });
}

start().catch((error: unknown) => {
  byId("headline").textContent = "The page could not start";
  byId("detail").textContent = sentence(messageOf(error));
  byId("answer").ariaBusy = "false";
});
