import { radios } from "../dom";
import { nearestCell } from "../state/cells";
import type { Pos } from "../state/document";
import type { Store } from "../state/store";
import { type Board, ZOOM_STEP } from "./board";
import { chosenTool, type Stroke, strokeOf } from "./tools";

const ARROWS: Record<string, Pos | undefined> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};
const STRIDE_WITH_SHIFT = 10;

function connectMapKeys(board: Board, store: Store): void {
  const { canvas, camera } = board;
  let cursor: Pos = { row: 0, col: 0 };
  /** Lasts while Space is held, so that the arrows draw a line. */
  let stroke: Stroke | undefined;

  function moveCursor(down: number, right: number): void {
    const from = nearestCell(store.map, cursor);
    cursor = nearestCell(store.map, { row: from.row + down, col: from.col + right });
    camera.reveal(cursor);
    board.pointAt(cursor, true);
    stroke?.(cursor);
  }

  function endStroke(): void {
    if (stroke) store.endStroke();
    stroke = undefined;
  }

  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const [arrow, tool] = [ARROWS[key], chosenTool()];
    const stride = event.shiftKey ? STRIDE_WITH_SHIFT : 1;
    if (arrow && tool === "pan") camera.pan(-40 * stride * arrow.col, -40 * stride * arrow.row);
    else if (arrow) moveCursor(stride * arrow.row, stride * arrow.col);
    else if (key === " " || key === "Enter") {
      if (tool !== "pan") stroke ??= strokeOf(store, tool);
      moveCursor(0, 0);
    } else if (key === "+" || key === "=") camera.zoom(ZOOM_STEP);
    else if (key === "-") camera.zoom(1 / ZOOM_STEP);
    else if (key === "0") camera.fit();
    else if (/^[1-8]$/.test(key)) radios("tool")[Number(key) - 1].checked = true;
    else return;
    event.preventDefault();
  });
  canvas.addEventListener("keyup", ({ key }) => {
    if (key === " " || key === "Enter") endStroke();
  });
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) board.pointAt(cursor, true);
  });
  canvas.addEventListener("blur", () => {
    endStroke();
    board.pointAt(undefined);
  });
}

export function connectKeyboard(board: Board, store: Store): void {
  connectMapKeys(board, store);
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    // A field that takes typing has an undo of its own.
    if (event.target instanceof Element && event.target.closest("dialog, input[type=number]")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) store.redo();
    else store.undo();
  });
}
