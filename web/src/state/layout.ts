// Where cells lie, in cell sizes. Lines of hexagons are shifted against each other by half a cell.
import type { Moves, Pos } from "./document";

export interface Point {
  x: number;
  y: number;
}

/** Which lines lie further right, or lower. */
const HEXAGONS: Partial<Record<Moves, { axis: "x" | "y"; parity: number }>> = {
  "hex-odd-r": { axis: "x", parity: 1 },
  "hex-even-r": { axis: "x", parity: 0 },
  "hex-odd-q": { axis: "y", parity: 1 },
  "hex-even-q": { axis: "y", parity: 0 },
};

/** Along the shift and across it. */
const HEXAGON = [[0, -0.625], [0.5, -0.375], [0.5, 0.375], [0, 0.625], [-0.5, 0.375], [-0.5, -0.375]];
const SQUARE = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];

export function hasHexagons(moves: Moves): boolean {
  return moves in HEXAGONS;
}

export function middleOf(moves: Moves, { row, col }: Pos): Point {
  const middle = { x: col + 0.5, y: row + 0.5 };
  const shift = HEXAGONS[moves];
  if (shift) middle[shift.axis] += ((shift.axis === "x" ? row : col) & 1) === shift.parity ? 0.25 : -0.25;
  return middle;
}

/** The corners of a cell, from its middle. */
export function outlineOf(moves: Moves): Point[] {
  const axis = HEXAGONS[moves]?.axis;
  return (axis ? HEXAGON : SQUARE).map(([along, across]) => (axis === "y" ? { x: across, y: along } : { x: along, y: across }));
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function cellUnder(moves: Moves, point: Point): Pos {
  const square = { row: Math.floor(point.y), col: Math.floor(point.x) };
  if (!hasHexagons(moves)) return square;
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => ({ row: square.row + down, col: square.col + right })));
  const gap = (pos: Pos) => distance(middleOf(moves, pos), point);
  return around.reduce((nearest, pos) => (gap(pos) < gap(nearest) ? pos : nearest));
}

export function shareAnEdge(moves: Moves, a: Pos, b: Pos): boolean {
  const gap = distance(middleOf(moves, a), middleOf(moves, b));
  return gap > 0 && gap < 1.2;
}
