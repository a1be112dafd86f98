// Draws what a map has beside its cells: links, fences, cells that take no building, and items.
import type { Colour } from "wallbreak";
import type { KeyEntry } from "../questions/question";
import type { Pos } from "../state/document";
import { hasHexagons } from "../state/layout";
import { centreOf, type Frame, type Point } from "./camera";
import { css, type Scene } from "./scene";
import { drawShape, traceCell } from "./shapes";

type Context = CanvasRenderingContext2D;

/** More links than this get marks and no arcs, which would hide the map. */
const MOST_ARCS = 100;
const NO_BUILD: Colour = [150, 150, 150];

/** The point so far `along` a line and so far `aside`, both as shares of its length. */
function between(from: Point, to: Point, along: number, aside = 0): [number, number] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return [from.x + across * along - down * aside, from.y + down * along + across * aside];
}

function stroke(context: Context, colour: Colour, width: number): void {
  context.lineJoin = context.lineCap = "round";
  context.lineWidth = width;
  context.strokeStyle = css(colour);
  context.stroke();
}

/** An arc of dots, which cannot be taken for a walk. */
export function drawJump(context: Context, from: Point, to: Point, colour: Colour, width: number): void {
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.quadraticCurveTo(...between(from, to, 0.5, from.x < to.x || (from.x === to.x && from.y < to.y) ? 0.2 : -0.2), to.x, to.y);
  context.setLineDash([0, 2 * width]);
  stroke(context, colour, width);
  context.setLineDash([]);
}

function isDoor({ items }: { items: string }): boolean {
  return items.split(",").some((part) => !part.startsWith("gives="));
}

export function drawFeatures(context: Context, frame: Frame, { map, palette }: Scene): void {
  const { cellSize } = frame;
  const at = (pos: Pos) => centreOf(frame, pos);
  context.beginPath();
  for (const { x, y } of map.noBuild.map(at)) {
    context.moveTo(x - 0.25 * cellSize, y + 0.25 * cellSize);
    context.lineTo(x + 0.25 * cellSize, y - 0.25 * cellSize);
  }
  stroke(context, NO_BUILD, Math.max(1, cellSize / 14));

  context.beginPath();
  for (const fence of map.fences) {
    const [from, to] = [at(fence.from), at(fence.to)];
    const half = hasHexagons(map.moves) ? 0.3 : 0.5;
    context.moveTo(...between(from, to, 0.5, -half));
    // The tip of a ledge shows the direction that is still free.
    if (fence.oneWay) for (const [along, aside] of [[0.5, -0.18], [0.28, 0], [0.5, 0.18]]) context.lineTo(...between(from, to, along, aside));
    context.lineTo(...between(from, to, 0.5, half));
  }
  stroke(context, palette.fence, Math.max(1, cellSize / 8));

  for (const { from, to, oneWay } of map.links) {
    const radius = Math.max(2, cellSize * 0.32);
    if (map.links.length <= MOST_ARCS) drawJump(context, at(from), at(to), palette.link, Math.max(2, cellSize / 9));
    drawShape(context, "ring", at(from), radius, palette.link);
    drawShape(context, "ring", at(to), oneWay ? radius / 2 : radius, palette.link);
  }

  for (const thing of map.placements) {
    for (const centre of thing.cells.map(at)) {
      context.fillStyle = css(palette.door);
      if (isDoor(thing)) context.fill(traceCell(frame, centre));
      else drawShape(context, "disc", centre, Math.max(3, cellSize * 0.28), palette.item);
    }
  }
}

/** Only for those that the map has. */
export function featureKey({ map, palette }: Scene): KeyEntry[] {
  const entries: [boolean, KeyEntry][] = [
    [map.links.length > 0, { symbol: "ring", colour: palette.link, label: "Link" }],
    [map.fences.length > 0, { symbol: "line", colour: palette.fence, label: "Fence" }],
    [map.noBuild.length > 0, { symbol: "line", colour: NO_BUILD, label: "No building" }],
    [!map.placements.every(isDoor), { symbol: "disc", colour: palette.item, label: "Item" }],
    [map.placements.some(isDoor), { symbol: "cell", colour: palette.door, label: "Door" }],
  ];
  return entries.filter(([isThere]) => isThere).map(([, entry]) => entry);
}
