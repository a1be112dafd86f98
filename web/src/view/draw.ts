// Draws a scene as the tool's pictures do.
import type { Colour } from "wallbreak";
import type { Marks, Shape } from "../questions/question";
import { posOf } from "../state/cells";
import type { MapDocument, Pos } from "../state/document";
import { type Bitmap, OUT_OF_DATE_OPACITY } from "./bitmap";
import { centreOf, type Frame, type Point } from "./camera";
import { css, type Scene } from "./scene";
import { drawRing, drawShape, LEAST_OUTLINED_RADIUS } from "./shapes";

type Context = CanvasRenderingContext2D;

const GRID_FROM_CELL_SIZE = 14;
/** More marks of one kind than this would hide a map of small cells. */
const CROWD = 60;
/** On small cells, an even sample of the marks stands for all of them, which would take too long to draw. */
const SAMPLE_BELOW_CELL_SIZE = 6;
const SAMPLED_MARKS = 2000;

/** Marks stay visible however small the cells are. */
export function markRadius({ cellSize }: Frame): number {
  return Math.max(5.5, cellSize * 0.36);
}

function drawCells(context: Context, frame: Frame, bitmap: Bitmap): void {
  const { left, top, cellSize } = frame;
  const { width: cols, height: rows } = bitmap.canvas;
  const firstCol = Math.max(0, Math.floor(-left / cellSize));
  const firstRow = Math.max(0, Math.floor(-top / cellSize));
  const across = Math.min(cols, Math.ceil((frame.width - left) / cellSize)) - firstCol;
  const down = Math.min(rows, Math.ceil((frame.height - top) / cellSize)) - firstRow;
  const [x, y] = [left + firstCol * cellSize, top + firstRow * cellSize];
  const [width, height] = [across * cellSize, down * cellSize];
  // Without smoothing, thin walls would vanish once a cell is smaller than a pixel.
  context.imageSmoothingEnabled = cellSize * context.getTransform().a < 1;
  context.drawImage(bitmap.canvas, firstCol, firstRow, across, down, x, y, width, height);
  if (cellSize < GRID_FROM_CELL_SIZE) return;
  context.fillStyle = "rgb(0 0 0 / 5%)";
  for (let col = 1; col < across; col++) context.fillRect(Math.round(x + col * cellSize), y, 1, height);
  for (let row = 1; row < down; row++) context.fillRect(x, Math.round(y + row * cellSize), width, 1);
}

function drawLine(context: Context, frame: Frame, turns: Pos[], colour: Colour): void {
  context.beginPath();
  for (const pos of turns) {
    const { x, y } = centreOf(frame, pos);
    context.lineTo(x, y);
  }
  context.lineJoin = context.lineCap = "round";
  context.lineWidth = Math.max(2.5, frame.cellSize * 0.28);
  context.strokeStyle = css(colour);
  context.stroke();
}

function radiusAmong(count: number, frame: Frame): number {
  return count > CROWD ? Math.max(1.5, frame.cellSize * 0.36) : markRadius(frame);
}

function isInSight({ width, height }: Frame, { x, y }: Point, radius: number): boolean {
  return x >= -2 * radius && y >= -2 * radius && x <= width + 2 * radius && y <= height + 2 * radius;
}

function drawEnds(context: Context, frame: Frame, ends: Pos[], shape: Shape, colour: Colour): void {
  const radius = radiusAmong(ends.length, frame);
  for (const end of ends) {
    const centre = centreOf(frame, end);
    if (isInSight(frame, centre, radius)) drawShape(context, shape, centre, radius, colour);
  }
}

interface PlacedMark {
  shape: Shape;
  centre: Point;
  radius: number;
  colour: Colour;
}

function visibleMarks(frame: Frame, map: MapDocument, { shape, cells, colour }: Marks): PlacedMark[] {
  const radius = radiusAmong(cells.length, frame);
  const stride = frame.cellSize < SAMPLE_BELOW_CELL_SIZE ? Math.ceil(cells.length / SAMPLED_MARKS) : 1;
  const visible: PlacedMark[] = [];
  const rowAt = (y: number) => Math.floor((y - frame.top) / frame.cellSize);
  const [first, end] = [rowAt(-2 * radius) * map.cols, (rowAt(frame.height + 2 * radius) + 1) * map.cols];
  for (let rank = 0; rank < cells.length; rank += stride) {
    if (cells[rank] < first || cells[rank] >= end) continue;
    const centre = centreOf(frame, posOf(map, cells[rank]));
    if (isInSight(frame, centre, radius)) visible.push({ shape, centre, radius, colour: colour(rank) });
  }
  return visible;
}

function drawAnswer(context: Context, frame: Frame, { map, answer, palette }: Scene): void {
  const marks = (answer?.marks ?? []).flatMap((marks) => visibleMarks(frame, map, marks)).reverse();
  for (const { centre, radius, colour } of marks) {
    // A mark that is too small for an outline is only its cell, kept large enough to see.
    const side = Math.max(frame.cellSize, radius < LEAST_OUTLINED_RADIUS ? 2 * radius : 0);
    context.fillStyle = css(colour);
    context.fillRect(centre.x - side / 2, centre.y - side / 2, side, side);
  }
  if (answer?.line) drawLine(context, frame, Array.from(answer.line, (cell) => posOf(map, cell)), palette.route);
  for (const { shape, centre, radius, colour } of marks) {
    if (radius >= LEAST_OUTLINED_RADIUS) drawShape(context, shape, centre, radius, colour);
  }
}

export function drawScene(context: Context, frame: Frame, scene: Scene, bitmap: Bitmap): void {
  const { map, palette, chosen } = scene;
  drawCells(context, frame, bitmap);
  context.globalAlpha = scene.isOutOfDate ? OUT_OF_DATE_OPACITY : 1;
  drawAnswer(context, frame, scene);
  context.globalAlpha = 1;
  drawEnds(context, frame, map.goals, "square", palette.goal);
  drawEnds(context, frame, map.starts, "disc", palette.start);
  if (chosen) drawRing(context, centreOf(frame, chosen), Math.max(12, frame.cellSize), palette.route);
}

export function drawCursor(context: Context, frame: Frame, pos: Pos): void {
  const { x, y } = centreOf(frame, pos);
  const side = Math.max(6, frame.cellSize);
  context.lineJoin = "round";
  for (const [colour, width] of [["#fff", 4], ["#000", 1.5]] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.strokeRect(x - side / 2, y - side / 2, side, side);
  }
}
