import { byId } from "./dom";
import { Engine } from "./engine/client";
import { connectFiles } from "./files";
import { connectExamples } from "./files/examples";
import { takeLink } from "./files/link";
import { StoredWork } from "./files/storage";
import type { MapDocument } from "./state/document";
import { firstExample } from "./state/examples";
import { Store } from "./state/store";
import { connectView } from "./view";
import { clearNotices, notify } from "./view/notices";
import { messageOf, sentence } from "./words";

async function start(): Promise<void> {
  const [engine, work] = [new Engine(), new StoredWork()];
  const [palette, restored, linked] = await Promise.all([engine.ready, work.restore(), takeLink()]);
  const store = new Store(restored ?? firstExample());
  const picture = connectView(store, engine, palette);

  function openLink(map: MapDocument | null): void {
    if (!map) return;
    const hasWork = restored !== null || store.canUndo;
    work.showInThisTab(map, () => store.replace(map));
    if (hasWork) notify("This map is from the link. Undo brings back your own.", "info");
  }

  connectExamples(store);
  connectFiles({
    current: () => store.map,
    replace(map) {
      clearNotices();
      store.replace(map);
    },
    picture,
  });

  let opened = false;
  store.watch((change) => {
    // Merely opening the page must not overwrite stored work.
    if (opened) work.remember(store.map, change.kind !== "settings");
  });
  opened = true;
  openLink(linked);
  addEventListener("hashchange", () => void takeLink().then(openLink));
}

start().catch((error: unknown) => {
  byId("headline").textContent = "The page could not start";
  byId("detail").textContent = sentence(messageOf(error));
  byId("answer").ariaBusy = "false";
});
