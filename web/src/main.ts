import { byId } from "./dom";
import { Engine } from "./engine/client";
import { connectFiles } from "./files";
import { takeLink } from "./files/link";
import { StoredWork } from "./files/storage";
import type { MapDocument } from "./state/document";
import { firstExample } from "./state/examples";
import { Search } from "./state/search";
import { type Change, Store } from "./state/store";
import { sharePalette, showAnswer } from "./view/answer";
import { Board } from "./view/board";
import { showChart } from "./view/chart";
import { connectControls } from "./view/controls";
import { connectKeyboard } from "./view/keyboard";
import { clearNotices, notify } from "./view/notices";
import { connectPointer } from "./view/pointer";
import { messageOf, sentence } from "./words";

async function start(): Promise<void> {
  const [engine, work] = [new Engine(), new StoredWork()];
  const [palette, restored, linked] = await Promise.all([engine.ready, work.restore(), takeLink()]);
  const store = new Store(restored ?? firstExample());
  const search = new Search(engine, show);
  const scene = () => ({ map: store.map, solution: search.solution, palette });
  const board = new Board(scene);

  function show(change?: Change): void {
    board.update(change);
    showAnswer(scene());
    showChart(scene(), (budget) => store.configure({ budget, view: "route" }));
    byId("answer").ariaBusy = String(search.busy);
  }

  function openLink(map: MapDocument | null): void {
    if (!map) return;
    const hasWork = restored !== null || store.canUndo;
    work.showInThisTab(map, () => store.replace(map));
    if (hasWork) notify("This map is from the link. Undo brings back your own.", "info");
  }

  sharePalette(palette);
  connectControls(store);
  connectPointer(board, store);
  connectKeyboard(board, store);
  connectFiles({
    engine,
    current: () => store.map,
    replace(map) {
      clearNotices();
      store.replace(map);
    },
    async picture() {
      await search.untilViewAnswered();
      return board.picture();
    },
  });

  let opened = false;
  store.watch((change) => {
    search.follow(store.map, change);
    show(change);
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
