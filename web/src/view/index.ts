// Keeps the board and the panel in step with the map and its answers.
import type { Palette } from "wallbreak";
import { byId } from "../dom";
import type { Engine } from "../engine/client";
import type { Pos } from "../state/document";
import { Search } from "../state/search";
import type { Change, Store } from "../state/store";
import { showAnswer } from "./answer";
import { Board } from "./board";
import { showBuildButton } from "./build";
import { showChart } from "./chart";
import { connectControls } from "./controls";
import { sharePalette, showKey } from "./key";
import { connectKeyboard } from "./keyboard";
import { showList } from "./list";
import { connectPointer } from "./pointer";
import type { Scene } from "./scene";
import { connectViewSettings } from "./view-settings";

/** Returns a way to get a picture of the current view, once that is answered. */
export function connectView(store: Store, engine: Engine, palette: Palette): () => Promise<Blob> {
  const search = new Search(engine, palette, show);
  let chosen: Pos | undefined;
  const board = new Board(scene);

  function scene(): Scene {
    return { map: store.map, answer: search.answer.value, isOutOfDate: search.answer.looksOutOfDate, chosen, palette };
  }

  function choose(pos: Pos): void {
    chosen = pos;
    board.showCell(pos);
    show();
  }

  function show(change?: Change): void {
    board.update(change);
    showAnswer(scene());
    showKey(scene());
    showList(scene(), choose);
    showBuildButton(store, search.answer);
    showChart(search.tradeoff, store.map.budget, (budget) => store.configure({ budget }));
    byId("answer").ariaBusy = String(search.busy);
  }

  sharePalette(palette);
  connectControls(store);
  connectViewSettings(store);
  connectPointer(board, store);
  connectKeyboard(board, store);
  store.watch((change) => {
    chosen = undefined;
    search.follow(store.map, change);
    show(change);
  });
  return async () => {
    await search.untilAnswered();
    return board.picture();
  };
}
