// The marks of the map and of its key. They differ in shape as well as in colour.
import type { Colour } from "wallbreak";
import type { Shape } from "../questions/question";
import { outlineOf } from "../state/layout";
import type { Frame, Point } from "./camera";
import { css } from "./scene";

type Context = CanvasRenderingContext2D;

export const LEAST_OUTLINED_RADIUS = 3.5;
const DIAMOND = [[0, -1.2], [1.2, 0], [0, 1.2], [-1.2, 0]];

export function drawShape(context: Context, shape: Shape, { x, y }: Point, radius: number, colour: Colour): void {
  if (shape === "ring") {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.lineWidth = radius / 2;
    context.strokeStyle = css(colour);
    return context.stroke();
  }
  const rim = Math.max(1, radius / 7);
  const isOutlined = radius >= LEAST_OUTLINED_RADIUS;
  const layers: [string, number][] = isOutlined
    ? [["#000", radius + rim], ["#fff", radius], [css(colour), radius - rim]]
    : [[css(colour), radius]];
  for (const [fill, size] of layers) {
    context.beginPath();
    if (shape === "disc") context.arc(x, y, size, 0, 2 * Math.PI);
    else if (shape === "square") context.rect(x - 0.92 * size, y - 0.92 * size, 1.84 * size, 1.84 * size);
    else for (const [dx, dy] of DIAMOND) context.lineTo(x + size * dx, y + size * dy);
    context.fillStyle = fill;
    context.fill();
  }
  if (shape !== "crossed diamond" || !isOutlined) return;
  const arm = 0.55 * radius;
  context.beginPath();
  for (const slope of [1, -1]) {
    context.moveTo(x - arm, y - slope * arm);
    context.lineTo(x + arm, y + slope * arm);
  }
  context.lineWidth = 1.3 * rim;
  context.strokeStyle = "#000";
  context.stroke();
}

export function drawRing(context: Context, { x, y }: Point, radius: number, colour: Colour): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  for (const [stroke, width] of [["#fff", 7], [css(colour), 3.5]] as const) {
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.stroke();
  }
}

/** The outline of a cell, or of one that is made larger so that it can be seen. */
export function traceCell({ cellSize, moves }: Frame, centre: Point, leastSize = 0): Path2D {
  const [path, size] = [new Path2D(), Math.max(cellSize, leastSize)];
  for (const { x, y } of outlineOf(moves)) path.lineTo(centre.x + x * size, centre.y + y * size);
  path.closePath();
  return path;
}

export function drawNumber(context: Context, { x, y }: Point, size: number, number: number): void {
  context.save();
  Object.assign(context, { font: `bold ${size}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
  Object.assign(context, { lineJoin: "round", lineWidth: size / 3, strokeStyle: "#fff", fillStyle: "#000" });
  context.strokeText(String(number), x, y);
  context.fillText(String(number), x, y);
  context.restore();
}
