// Keeps the board and the panel in step with the map and its answers.
import type { Palette } from "wallbreak";
import { byId } from "../dom";
import type { Engine } from "../engine/client";
import { Search } from "../state/search";
import type { Change, Store } from "../state/store";
import { sharePalette, showAnswer } from "./answer";
import { Board } from "./board";
import { showChart } from "./chart";
import { connectControls } from "./controls";
import { connectKeyboard } from "./keyboard";
import { connectPointer } from "./pointer";

/** Returns a way to get a picture of the current view, once that is answered. */
export function connectView(store: Store, engine: Engine, palette: Palette): () => Promise<Blob> {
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
  store.watch((change) => {
    search.follow(store.map, change);
    show(change);
  });
  return async () => {
    await search.untilViewAnswered();
    return board.picture();
  };
}
