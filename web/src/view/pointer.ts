// Mouse, pen and touch on the map.
import { type Pos, samePos } from "../state/document";
import type { Store } from "../state/store";
import type { Board } from "./board";
import { centreOf, type Point } from "./camera";
import { markRadius } from "./draw";
import { chosenTool, dragEnd, type Stroke, strokeOf } from "./tools";

/** A finger covers more than a small mark. */
const FINGER_RADIUS = 10;

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function connectPointer(board: Board, store: Store): void {
  const { canvas, camera } = board;
  const pressed = new Map<number, Point>();
  /** Without a stroke, pressed pointers pan and pinch. */
  let stroke: Stroke | undefined;

  function pointOf(event: MouseEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** The drag of the start or goal under the pointer, if there is one. */
  function grab(event: PointerEvent): Stroke | undefined {
    const point = pointOf(event);
    const cell = camera.cellAt(point);
    const radius = Math.max(markRadius(camera), event.pointerType === "touch" ? FINGER_RADIUS : 0);
    const isNear = (end: Pos) => samePos(end, cell) || distance(centreOf(camera, end), point) <= radius;
    for (const ends of ["starts", "goals"] as const) {
      const which = store.map[ends].findIndex(isNear);
      if (which >= 0) return dragEnd(store, ends, which);
    }
    return undefined;
  }

  function pinch(from: Point, to: Point, other: Point): void {
    camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    camera.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), middle);
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    stroke = undefined;
    // The first finger of a pinch was not meant to paint.
    if (pressed.size > 1) return store.cancelStroke();
    if (event.button !== 0) return;
    const tool = chosenTool();
    stroke = grab(event);
    if (stroke || tool === "pan") return;
    stroke = strokeOf(store, tool);
    stroke(camera.cellAt(pointOf(event)));
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (from) {
      const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
      pressed.set(event.pointerId, to);
      if (stroke) stroke(camera.cellAt(to));
      else if (other) pinch(from, to, other);
      else camera.pan(to.x - from.x, to.y - from.y);
    } else {
      canvas.style.cursor = grab(event) ? "move" : chosenTool() === "pan" ? "grab" : "crosshair";
    }
    if (event.pointerType !== "touch") board.pointAt(camera.cellAt(to));
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      pressed.delete(event.pointerId);
      stroke = undefined;
      store.endStroke();
    });
  }
  canvas.addEventListener("pointerleave", () => board.pointAt(undefined));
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
