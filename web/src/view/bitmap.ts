import type { Colour, Palette } from "wallbreak";
import { contextOf } from "../dom";
import type { Description } from "../questions/question";
import type { MapDocument } from "../state/document";
import type { Change } from "../state/store";
import type { Scene } from "./scene";

export function groundColour(map: MapDocument, palette: Palette, cell: number): Colour {
  if (map.solid[cell]) return palette.solid;
  if (map.walls[cell]) return map.walls[cell] > 1 ? palette.strongWall : palette.wall;
  return map.costs[cell] === 1 ? palette.open : palette.costly;
}

/** How much of its colour an answer keeps once it is out of date. */
export const OUT_OF_DATE_OPACITY = 0.3;

/** The map, with the cells that the answer colours, at one pixel a cell. Panning and zooming only scale it. */
export class Bitmap {
  readonly canvas = document.createElement("canvas");
  private readonly context = contextOf(this.canvas);
  private image = new ImageData(1, 1);
  private painted: Description["paint"];
  private isFaded = false;

  /** Follows a change of the map or, without one, of the answer. */
  update(scene: Scene, change?: Change): void {
    const paint = scene.answer?.paint;
    const isFaded = paint !== undefined && scene.isOutOfDate;
    if (change?.kind === "map" || paint !== this.painted || isFaded !== this.isFaded) this.paintAll(scene);
    if (change?.kind === "edit") this.patch(scene, change.cells);
    this.painted = paint;
    this.isFaded = isFaded;
  }

  colourOf(cell: number): Colour {
    const bytes = this.image.data;
    return [bytes[4 * cell], bytes[4 * cell + 1], bytes[4 * cell + 2]];
  }

  private paintAll({ map, palette, answer, isOutOfDate }: Scene): void {
    if (this.image.width !== map.cols || this.image.height !== map.rows) this.image = new ImageData(map.cols, map.rows);
    this.canvas.width = map.cols;
    this.canvas.height = map.rows;
    for (let cell = 0; cell < map.walls.length; cell++) this.set(cell, groundColour(map, palette, cell));
    answer?.paint?.(isOutOfDate ? (cell, colour) => this.tint(cell, colour) : (cell, colour) => this.set(cell, colour));
    this.context.putImageData(this.image, 0, 0);
  }

  /** Shows edited cells at once, without their colour, which comes with the next answer. */
  private patch({ map, palette }: Scene, cells: number[]): void {
    if (cells.length === 0) return;
    const { rows, cols } = map;
    let [top, bottom] = [rows, 0];
    for (const cell of cells) {
      this.set(cell, groundColour(map, palette, cell));
      top = Math.min(top, Math.floor(cell / cols));
      bottom = Math.max(bottom, Math.floor(cell / cols));
    }
    this.context.putImageData(this.image, 0, 0, 0, top, cols, bottom - top + 1);
  }

  private set(cell: number, colour: Colour): void {
    const bytes = this.image.data;
    bytes[4 * cell] = colour[0];
    bytes[4 * cell + 1] = colour[1];
    bytes[4 * cell + 2] = colour[2];
    bytes[4 * cell + 3] = 255;
  }

  private tint(cell: number, colour: Colour): void {
    const bytes = this.image.data;
    for (let i = 0; i < 3; i++) bytes[4 * cell + i] += (colour[i] - bytes[4 * cell + i]) * OUT_OF_DATE_OPACITY;
  }
}
