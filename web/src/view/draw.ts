// Draws a scene as the tool's pictures do.
import type { Colour } from "wallbreak";
import type { Marks, Shape } from "../questions/question";
import { posOf } from "../state/cells";
import type { MapDocument, Pos } from "../state/document";
import { hasHexagons } from "../state/layout";
import { type Bitmap, OUT_OF_DATE_OPACITY } from "./bitmap";
import { centreOf, type Frame, type Point } from "./camera";
import { drawFeatures, drawJump } from "./features";
import { css, type Scene } from "./scene";
import { drawNumber, drawRing, drawShape, LEAST_OUTLINED_RADIUS, traceCell } from "./shapes";

type Context = CanvasRenderingContext2D;

const GRID_FROM_CELL_SIZE = 14;
/** Smaller hexagons look like squares, which are far quicker to draw. */
const HEXAGONS_FROM_CELL_SIZE = 7;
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
  if (hasHexagons(frame.moves) && cellSize >= HEXAGONS_FROM_CELL_SIZE) {
    context.lineWidth = 1;
    context.strokeStyle = "rgb(128 128 128 / 35%)";
    for (let row = Math.max(0, firstRow - 1); row < Math.min(rows, firstRow + down + 1); row++) {
      for (let col = Math.max(0, firstCol - 1); col < Math.min(cols, firstCol + across + 1); col++) {
        const outline = traceCell(frame, centreOf(frame, { row, col }));
        context.fillStyle = css(bitmap.colourOf(row * cols + col));
        context.fill(outline);
        context.stroke(outline);
      }
    }
    return;
  }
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

function drawRoute(context: Context, frame: Frame, map: MapDocument, lines: Uint32Array[], colour: Colour): void {
  // A wide walker's position is its top left cell, and the line follows its middle.
  const inward = ((map.size - 1) / 2) * frame.cellSize;
  const middle = ({ x, y }: Point) => ({ x: x + inward, y: y + inward });
  const parts = lines.map((line) => Array.from(line, (cell) => middle(centreOf(frame, posOf(map, cell)))));
  const width = Math.max(2.5, frame.cellSize * 0.28);
  parts.forEach((points, index) => {
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    context.lineJoin = context.lineCap = "round";
    context.lineWidth = width;
    context.strokeStyle = css(colour);
    context.stroke();
    if (index + 1 < parts.length) drawJump(context, points[points.length - 1], parts[index + 1][0], colour, 0.7 * width);
  });
}

function drawFootprints(context: Context, frame: Frame, { starts, goals, size }: MapDocument): void {
  context.lineWidth = 1.5;
  context.strokeStyle = "#000";
  for (const { x, y } of [...starts, ...goals].map((end) => centreOf(frame, end))) {
    context.strokeRect(x - frame.cellSize / 2, y - frame.cellSize / 2, size * frame.cellSize, size * frame.cellSize);
  }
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
    context.fillStyle = css(colour);
    context.fill(traceCell(frame, centre, radius < LEAST_OUTLINED_RADIUS ? 2 * radius : 0));
  }
  if (answer?.lines) drawRoute(context, frame, map, answer.lines, palette.route);
  for (const { shape, centre, radius, colour } of marks) {
    if (radius >= LEAST_OUTLINED_RADIUS) drawShape(context, shape, centre, radius, colour);
  }
}

export function drawScene(context: Context, frame: Frame, scene: Scene, bitmap: Bitmap): void {
  const { map, palette, chosen } = scene;
  drawCells(context, frame, bitmap);
  drawFeatures(context, frame, scene);
  context.globalAlpha = scene.isOutOfDate ? OUT_OF_DATE_OPACITY : 1;
  drawAnswer(context, frame, scene);
  context.globalAlpha = 1;
  drawEnds(context, frame, map.goals, "square", palette.goal);
  drawEnds(context, frame, map.starts, "disc", palette.start);
  if (map.size > 1) drawFootprints(context, frame, map);
  scene.answer?.numbered?.forEach((cell, index) => {
    drawNumber(context, centreOf(frame, posOf(map, cell)), Math.max(11, frame.cellSize * 0.5), index + 1);
  });
  if (chosen) drawRing(context, centreOf(frame, chosen), Math.max(12, frame.cellSize), palette.route);
}

export function drawCursor(context: Context, frame: Frame, pos: Pos): void {
  const outline = traceCell(frame, centreOf(frame, pos), 6);
  context.lineJoin = "round";
  for (const [colour, width] of [["#fff", 4], ["#000", 1.5]] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(outline);
  }
}
