// Mouse, pen and touch on the map.
import { BRUSHES } from "../state/cells";
import { samePos } from "../state/document";
import { distance } from "../state/layout";
import type { Store } from "../state/store";
import type { Board } from "./board";
import { centreOf, type Point } from "./camera";
import { markRadius } from "./draw";
import { dragEnd, type Stroke } from "./strokes";
import { chosenTool, joinsCells, strokeOf } from "./tools";

/** A finger covers more than a small mark. With a brush it reaches less far, so that strokes can begin nearby. */
const FINGER_RADIUS = { brush: 14, other: 22 };
/** A press that strays no further, in pixels, is a click or a tap. */
const CLICK_RADIUS = 5;

export function connectPointer(board: Board, store: Store): void {
  const { canvas, camera } = board;
  const pressed = new Map<number, Point>();
  /** Without a stroke, pressed pointers pan and pinch. */
  let stroke: Stroke | undefined;
  /** A press that paints nothing at first, for as long as it may yet be a click. */
  let click: Point | undefined;
  let lastPlacement = "";

  /** Whether the map has moved in the window since the last call. */
  function mapHasMoved(): boolean {
    const { left, top } = canvas.getBoundingClientRect();
    const before = lastPlacement;
    lastPlacement = [left + camera.left, top + camera.top, camera.cellSize].join();
    return lastPlacement !== before;
  }

  function pointOf(event: MouseEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** The drag of the start or goal under the pointer, if there is one. */
  function grab(event: PointerEvent): Stroke | undefined {
    const point = pointOf(event);
    const cell = camera.cellAt(point);
    const tool = chosenTool();
    if (joinsCells(tool)) return undefined;
    const finger = event.pointerType === "touch" ? FINGER_RADIUS[tool in BRUSHES ? "brush" : "other"] : 0;
    let nearest = { gap: Math.max(markRadius(camera), finger), drag: undefined as Stroke | undefined };
    for (const ends of ["goals", "starts"] as const) {
      store.map[ends].forEach((end, which) => {
        const gap = samePos(end, cell) ? 0 : distance(centreOf(camera, end), point);
        if (gap <= nearest.gap) nearest = { gap, drag: dragEnd(store, ends, which) };
      });
    }
    return nearest.drag;
  }

  function pinch(from: Point, to: Point, other: Point): void {
    camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    camera.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), middle);
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    stroke = click = undefined;
    // The first finger of a pinch was not meant to paint.
    if (pressed.size > 1) return store.cancelStroke();
    // Leaving a box may resize the map, which ends the press before it has painted.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    if (document.querySelector("dialog[open]")) pressed.clear();
    if (event.button !== 0 || pressed.size === 0) return;
    const tool = chosenTool();
    stroke = grab(event);
    if (stroke || tool === "pan") click = pointOf(event);
    else stroke = strokeOf(store, tool);
    const isJump = mapHasMoved();
    if (!click) stroke?.move(camera.cellAt(pointOf(event)), isJump);
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (click && distance(click, to) <= CLICK_RADIUS) return;
    if (from) {
      const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
      click = undefined;
      pressed.set(event.pointerId, to);
      if (stroke) stroke.move(camera.cellAt(to), mapHasMoved());
      else if (other) pinch(from, to, other);
      else camera.pan(to.x - from.x, to.y - from.y);
    } else {
      canvas.style.cursor = grab(event) ? "move" : chosenTool() === "pan" ? "grab" : "crosshair";
    }
    if (event.pointerType !== "touch") board.hover(camera.cellAt(to));
  });

  function release(event: PointerEvent): void {
    pressed.delete(event.pointerId);
    stroke = click = undefined;
    store.endStroke();
  }

  canvas.addEventListener("pointerup", (event) => {
    const [tool, cell] = [chosenTool(), camera.cellAt(click ?? pointOf(event))];
    // A mark that was not dragged lets the tool through to the cell under it.
    if (click && tool !== "pan") (stroke = strokeOf(store, tool)).move(cell);
    stroke?.finish?.();
    if (click || stroke) board.setCursor(cell);
    release(event);
  });
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch") board.hover(undefined);
  });
  // A press belongs to the map on which it began.
  store.watch(({ kind }) => {
    if (kind !== "map") return;
    pressed.clear();
    stroke = click = undefined;
  });
  // The right button pans.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A pinch on a trackpad comes as small turns of the wheel, with Ctrl.
      const turn = Math.max(-200, Math.min(200, pixels * (event.ctrlKey ? 5 : 1)));
      camera.zoom(Math.exp(-turn / 500), pointOf(event));
    },
    { passive: false },
  );
}
