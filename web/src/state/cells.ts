import type { MapDocument, Pos } from "./document";

/** One cell's entry in each layer. */
export interface Cell {
  strength: number;
  cost: number;
  solid: number;
}

export const BRUSHES = {
  open: { strength: 0, cost: 1, solid: 0 },
  wall: { strength: 1, cost: 1, solid: 0 },
  strongWall: { strength: 2, cost: 1, solid: 0 },
  mud: { strength: 0, cost: 3, solid: 0 },
  solid: { strength: 0, cost: 1, solid: 1 },
} satisfies Record<string, Cell>;

export function indexOf(map: Pick<MapDocument, "cols">, { row, col }: Pos): number {
  return row * map.cols + col;
}

export function posOf({ cols }: Pick<MapDocument, "cols">, index: number): Pos {
  return { row: Math.floor(index / cols), col: index % cols };
}

export function contains(map: Pick<MapDocument, "rows" | "cols">, { row, col }: Pos): boolean {
  return row >= 0 && col >= 0 && row < map.rows && col < map.cols;
}

export function nearestCell(map: Pick<MapDocument, "rows" | "cols">, { row, col }: Pos): Pos {
  return { row: Math.max(0, Math.min(map.rows - 1, row)), col: Math.max(0, Math.min(map.cols - 1, col)) };
}

export function cellAt(map: MapDocument, index: number): Cell {
  return { strength: map.walls[index], cost: map.costs[index], solid: map.solid[index] };
}

export function setCell(map: MapDocument, index: number, cell: Cell): void {
  map.walls[index] = cell.strength;
  map.costs[index] = cell.cost;
  map.solid[index] = cell.solid;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.strength === b.strength && a.cost === b.cost && a.solid === b.solid;
}

/** The cells of a line, each sharing a side with the next, so that a drawn wall has no diagonal gap. */
export function line(from: Pos, to: Pos): Pos[] {
  const rows = Math.abs(to.row - from.row);
  const cols = Math.abs(to.col - from.col);
  const cells = [from];
  for (let down = 0, across = 0; down < rows || across < cols; ) {
    if ((2 * across + 1) * rows < (2 * down + 1) * cols) across++;
    else down++;
    cells.push({
      row: from.row + down * Math.sign(to.row - from.row),
      col: from.col + across * Math.sign(to.col - from.col),
    });
  }
  return cells;
}
