import { radios } from "../dom";
import { nearestCell } from "../state/cells";
import type { Pos } from "../state/document";
import type { Store } from "../state/store";
import { type Board, ZOOM_STEP } from "./board";
import { centreOf } from "./camera";
import type { Stroke } from "./strokes";
import { chooseNextFurtherTool, chosenTool, strokeOf } from "./tools";

const ARROWS: Record<string, Pos | undefined> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};
const STRIDE_WITH_SHIFT = 10;
const PAN_PIXELS = 40;

export function connectKeyboard(board: Board, store: Store): void {
  const { canvas, camera } = board;
  /** Lasts while Space is held, so that the arrows draw a line. */
  let stroke: Stroke | undefined;

  /** However the map was panned or zoomed, the keys act on a cell that is in sight. */
  function cursor(): Pos {
    return camera.nearestInSight(board.cursor ?? { row: 0, col: 0 });
  }

  function moveCursor(down: number, right: number): void {
    const from = cursor();
    const to = nearestCell(store.map, { row: from.row + down, col: from.col + right });
    camera.reveal(to);
    canvas.scrollIntoView({ block: "nearest" });
    board.setCursor(to);
    stroke?.move(to);
  }

  function zoom(factor: number): void {
    const pos = cursor();
    camera.zoom(factor, centreOf(camera, pos));
    camera.reveal(pos);
    board.setCursor(pos);
  }

  function pan(down: number, right: number): void {
    endStroke();
    camera.pan(-PAN_PIXELS * right, -PAN_PIXELS * down);
    board.setCursor(cursor());
  }

  function endStroke(): void {
    stroke?.finish?.();
    if (stroke) store.endStroke();
    stroke = undefined;
  }

  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const [arrow, tool] = [ARROWS[key], chosenTool()];
    const stride = event.shiftKey ? STRIDE_WITH_SHIFT : 1;
    if (arrow) (tool === "pan" ? pan : moveCursor)(stride * arrow.row, stride * arrow.col);
    else if (key === " " || key === "Enter") {
      if (tool !== "pan") stroke ??= strokeOf(store, tool);
      moveCursor(0, 0);
    } else if (key === "+" || key === "=") zoom(ZOOM_STEP);
    else if (key === "-") zoom(1 / ZOOM_STEP);
    else if (key === "0") camera.fit();
    else if (/^[1-8]$/.test(key)) radios("tool")[Number(key) - 1].click();
    else if (key === "9") chooseNextFurtherTool();
    else return;
    event.preventDefault();
  });
  canvas.addEventListener("keyup", ({ key }) => {
    if (key === " " || key === "Enter") endStroke();
  });
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) board.setCursor(cursor());
  });
  canvas.addEventListener("blur", endStroke);
  store.watch(({ kind }) => {
    if (kind === "map") stroke = undefined;
  });
}
