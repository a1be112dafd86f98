import { contextOf } from "../dom";
import { type Colour, heat, type Scene, shortcutColour } from "./scene";

/** A wall in reach is darker than the ground, so that the map shows through the heat. */
const WALL_SHADE = 0.6;

function ground({ map, palette }: Scene, index: number): Colour {
  if (map.solid[index]) return palette.solid;
  if (map.walls[index]) return map.walls[index] > 1 ? palette.strongWall : palette.wall;
  return map.costs[index] === 1 ? palette.open : palette.costly;
}

/** The map at one pixel a cell. Panning and zooming only scale it. */
export class Bitmap {
  readonly canvas = document.createElement("canvas");
  private readonly context = contextOf(this.canvas);
  private image = new ImageData(1, 1);

  paintAll(scene: Scene): void {
    const { map, palette, solution } = scene;
    if (this.image.width !== map.cols || this.image.height !== map.rows) this.image = new ImageData(map.cols, map.rows);
    this.canvas.width = map.cols;
    this.canvas.height = map.rows;
    const { distances, shortcuts } = solution;
    const farthest = Math.max(1, distances?.farthest ?? 0);
    for (let index = 0; index < map.walls.length; index++) {
      if (!distances || distances.costs[index] === Infinity) this.set(index, ground(scene, index));
      else this.set(index, heat(palette, distances.costs[index] / farthest), map.walls[index] ? WALL_SHADE : 1);
    }
    shortcuts?.walls.forEach((wall, rank) => this.set(wall, shortcutColour(palette, shortcuts, rank)));
    this.context.putImageData(this.image, 0, 0);
  }

  /** Shows edited cells at once, without their heat, which comes with the next answer. */
  patch(scene: Scene, cells: number[]): void {
    if (cells.length === 0) return;
    const { rows, cols } = scene.map;
    let [top, bottom] = [rows, 0];
    for (const index of cells) {
      this.set(index, ground(scene, index));
      top = Math.min(top, Math.floor(index / cols));
      bottom = Math.max(bottom, Math.floor(index / cols));
    }
    this.context.putImageData(this.image, 0, 0, 0, top, cols, bottom - top + 1);
  }

  private set(index: number, colour: Colour, shade = 1): void {
    const bytes = this.image.data;
    bytes[4 * index] = colour[0] * shade;
    bytes[4 * index + 1] = colour[1] * shade;
    bytes[4 * index + 2] = colour[2] * shade;
    bytes[4 * index + 3] = 255;
  }
}
