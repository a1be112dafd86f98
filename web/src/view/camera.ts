import { nearestCell } from "../state/cells";
import type { MapDocument, Moves, Pos } from "../state/document";
import { cellUnder, hasHexagons, middleOf, type Point } from "../state/layout";

export type { Point };

/** Where a map lies on a canvas, in CSS pixels. */
export interface Frame {
  width: number;
  height: number;
  cellSize: number;
  left: number;
  top: number;
  moves: Moves;
}

const MAX_CELL_SIZE = 96;
const MAX_FITTED_CELL_SIZE = 56;
/** How much of the map always stays in sight. */
const IN_SIGHT = 48;

export function centreOf({ cellSize, left, top, moves }: Frame, pos: Pos): Point {
  const { x, y } = middleOf(moves, pos);
  return { x: left + x * cellSize, y: top + y * cellSize };
}

export class Camera implements Frame {
  width = 0;
  height = 0;
  cellSize = 1;
  left = 0;
  top = 0;
  /** Until it is panned or zoomed, the map follows the size of the canvas. */
  private fitted = true;

  constructor(
    private readonly map: () => MapDocument,
    private readonly onMove: () => void,
  ) {}

  get moves(): Moves {
    return this.map().moves;
  }

  cellAt({ x, y }: Point): Pos {
    return cellUnder(this.moves, { x: (x - this.left) / this.cellSize, y: (y - this.top) / this.cellSize });
  }

  resize(width: number, height: number): void {
    const [wider, taller] = [width - this.width, height - this.height];
    this.width = width;
    this.height = height;
    if (this.fitted) this.fit();
    else this.pan(wider / 2, taller / 2);
  }

  fit(): void {
    const { rows, cols } = this.map();
    this.cellSize = this.fittedCellSize();
    this.left = Math.round((this.width - cols * this.cellSize) / 2);
    this.top = Math.round((this.height - rows * this.cellSize) / 2);
    this.fitted = true;
    this.onMove();
  }

  pan(right: number, down: number): void {
    const { rows, cols } = this.map();
    this.left = Math.max(IN_SIGHT - cols * this.cellSize, Math.min(this.width - IN_SIGHT, this.left + right));
    this.top = Math.max(IN_SIGHT - rows * this.cellSize, Math.min(this.height - IN_SIGHT, this.top + down));
    this.fitted = false;
    this.onMove();
  }

  /** What lies under `anchor` stays there. */
  zoom(factor: number, anchor: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const cellSize = Math.max(this.fittedCellSize() / 2, Math.min(MAX_CELL_SIZE, this.cellSize * factor));
    const growth = cellSize / this.cellSize - 1;
    this.cellSize = cellSize;
    this.pan((this.left - anchor.x) * growth, (this.top - anchor.y) * growth);
  }

  /** Pans just enough to bring a cell into sight. */
  reveal(pos: Pos): void {
    const { x, y } = centreOf(this, pos);
    const margin = this.cellSize / 2 + 4;
    const shift = (at: number, size: number) => Math.max(margin, Math.min(size - margin, at)) - at;
    const [right, down] = [shift(x, this.width), shift(y, this.height)];
    if (right !== 0 || down !== 0) this.pan(right, down);
  }

  /** The nearest cell of those that are wholly in sight, if any is. */
  nearestInSight({ row, col }: Pos): Pos {
    const within = (index: number, offset: number, size: number) =>
      Math.max(Math.ceil(-offset / this.cellSize), Math.min(Math.floor((size - offset) / this.cellSize) - 1, index));
    return nearestCell(this.map(), { row: within(row, this.top, this.height), col: within(col, this.left, this.width) });
  }

  private fittedCellSize(): number {
    const overhang = hasHexagons(this.moves) ? 0.5 : 0;
    const [rows, cols] = [this.map().rows + overhang, this.map().cols + overhang];
    const margins = this.width < 600 || this.height < 400 ? 16 : 48;
    const size = Math.min(Math.max(1, this.width - margins) / cols, Math.max(1, this.height - margins) / rows);
    // Cells of whole pixels are all alike.
    return size < 6 ? size : Math.min(MAX_FITTED_CELL_SIZE, Math.floor(size * devicePixelRatio) / devicePixelRatio);
  }
}
