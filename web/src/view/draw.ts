// Draws a scene as the tool's pictures do. Marks differ in shape as well as in colour.
import { contextOf, element } from "../dom";
import { posOf } from "../state/cells";
import type { Pos } from "../state/document";
import type { Bitmap } from "./bitmap";
import { centreOf, type Frame } from "./camera";
import { type Colour, css, type Scene, shortcutColour } from "./scene";

type Context = CanvasRenderingContext2D;
type Shape = "disc" | "square" | "diamond";

const MARKED_SHORTCUTS = 10;
const GRID_FROM_CELL_SIZE = 14;
/** More marks of one kind than this would hide a map of small cells. */
const CROWD = 60;
const DIAMOND = [[0, -1.2], [1.2, 0], [0, 1.2], [-1.2, 0]];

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

function drawMarks(context: Context, frame: Frame, positions: Pos[], shape: Shape, colour: Colour): void {
  const radius = positions.length > CROWD ? Math.max(1.5, frame.cellSize * 0.36) : markRadius(frame);
  const rim = Math.max(1, radius / 7);
  const layers: [string, number][] = [
    ["#000", radius + rim],
    ["#fff", radius],
    [css(colour), radius - rim],
  ];
  for (const pos of positions) {
    const { x, y } = centreOf(frame, pos);
    if (x < -2 * radius || y < -2 * radius || x > frame.width + 2 * radius || y > frame.height + 2 * radius) continue;
    for (const [fill, size] of radius < 4 ? [[css(colour), radius] as const] : layers) {
      context.beginPath();
      if (shape === "disc") context.arc(x, y, size, 0, 2 * Math.PI);
      else if (shape === "square") context.rect(x - 0.92 * size, y - 0.92 * size, 1.84 * size, 1.84 * size);
      else for (const [dx, dy] of DIAMOND) context.lineTo(x + size * dx, y + size * dy);
      context.fillStyle = fill;
      context.fill();
    }
  }
}

export function drawScene(context: Context, frame: Frame, scene: Scene, bitmap: Bitmap): void {
  const { map, palette } = scene;
  const { route, shortcuts } = scene.solution;
  const { left, top, cellSize } = frame;
  drawCells(context, frame, bitmap);
  if (map.view === "route" && route?.found) {
    context.fillStyle = css(palette.broken);
    for (const { row, col } of route.broken) {
      context.fillRect(left + col * cellSize, top + row * cellSize, cellSize, cellSize);
    }
    drawLine(context, frame, Array.from(route.turns, (cell) => posOf(map, cell)), palette.route);
    drawMarks(context, frame, route.broken, "diamond", palette.broken);
  }
  if (shortcuts) {
    // The best come last, to lie on top.
    for (let rank = Math.min(MARKED_SHORTCUTS, shortcuts.walls.length) - 1; rank >= 0; rank--) {
      const wall = posOf(map, shortcuts.walls[rank]);
      drawMarks(context, frame, [wall], "diamond", shortcutColour(palette, shortcuts, rank));
    }
  }
  drawMarks(context, frame, map.goals, "square", palette.goal);
  drawMarks(context, frame, map.starts, "disc", palette.start);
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

/** The whole map as a PNG, whatever part of it is on screen. */
export function drawPicture(scene: Scene, bitmap: Bitmap): Promise<Blob> {
  const { rows, cols } = scene.map;
  const cellSize = Math.max(1, Math.min(32, Math.floor(2048 / Math.max(rows, cols))));
  const frame = { width: cols * cellSize, height: rows * cellSize, cellSize, left: 0, top: 0 };
  const canvas = element("canvas", { width: frame.width, height: frame.height });
  drawScene(contextOf(canvas), frame, scene, bitmap);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the picture could not be drawn"))));
  });
}
