import { Engine } from "./engine/client";
import { connectFiles, remember, restore } from "./files";
import { firstExample } from "./state/examples";
import { Search } from "./state/search";
import { type Change, Store } from "./state/store";
import { sharePalette, showAnswer } from "./view/answer";
import { Board } from "./view/board";
import { showChart } from "./view/chart";
import { connectControls } from "./view/controls";
import { byId } from "./view/dom";
import { connectKeyboard } from "./view/keyboard";
import { clearNotices, notify } from "./view/notices";
import { connectPointer } from "./view/pointer";
import { sentence } from "./view/words";

async function start(): Promise<void> {
  const engine = new Engine();
  const [palette, restored] = await Promise.all([engine.ready, restore(notify)]);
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

  sharePalette(palette);
  connectControls(store);
  connectPointer(board, store);
  connectKeyboard(board, store);
  connectFiles({
    engine,
    notify,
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
    if (opened) remember(store.map);
  });
  opened = true;
}

start().catch((error: unknown) => {
  byId("headline").textContent = "The page could not start";
  byId("detail").textContent = sentence(error instanceof Error ? error.message : String(error));
  byId("answer").ariaBusy = "false";
});
