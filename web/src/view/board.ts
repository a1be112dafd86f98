import { byId, contextOf, oncePerFrame } from "../dom";
import { contains } from "../state/cells";
import type { Pos } from "../state/document";
import { hasHexagons } from "../state/layout";
import type { Change } from "../state/store";
import { describeCell } from "./answer";
import { Bitmap } from "./bitmap";
import { Camera, centreOf } from "./camera";
import { drawCursor, drawScene } from "./draw";
import { drawPicture } from "./picture";
import type { Scene } from "./scene";

export const ZOOM_STEP = 1.5;
/** The smallest cell that can be told from its neighbours at a glance. */
const LEGIBLE_CELL_SIZE = 8;

/** The canvas, and what is on it. */
export class Board {
  readonly canvas = byId<HTMLCanvasElement>("map");
  readonly camera: Camera;
  private readonly context = contextOf(this.canvas);
  private readonly bitmap = new Bitmap();
  private readonly redraw = oncePerFrame(() => this.draw());
  private chosen: Pos | undefined;
  private hovered: Pos | undefined;

  constructor(private readonly scene: () => Scene) {
    this.camera = new Camera(
      () => scene().map,
      () => this.moved(),
    );
    this.camera.resize(this.canvas.clientWidth, this.canvas.clientHeight);
    new ResizeObserver(([{ contentRect }]) => {
      this.camera.resize(contentRect.width, contentRect.height);
      // The next frame would be too late: this one would show the old picture stretched.
      this.draw();
    }).observe(this.canvas);
    byId("zoom-in").onclick = () => this.camera.zoom(ZOOM_STEP);
    byId("zoom-out").onclick = () => this.camera.zoom(1 / ZOOM_STEP);
    byId("fit").onclick = () => this.camera.fit();
  }

  /** Follows a change of the map or, without one, of the answer. */
  update(change?: Change): void {
    this.bitmap.update(this.scene(), change);
    if (change?.kind === "map") {
      this.chosen = undefined;
      this.camera.fit();
    }
    this.redraw();
  }

  /** The cell that was last clicked, tapped, or reached by the keyboard. */
  get cursor(): Pos | undefined {
    return this.chosen;
  }

  /** Outlines a cell, and describes it aloud too. */
  setCursor(pos: Pos | undefined): void {
    this.chosen = pos && contains(this.scene().map, pos) ? pos : undefined;
    this.hovered = undefined;
    byId("cell").ariaLive = "polite";
    this.redraw();
  }

  /** The cell under the mouse stands in for the cursor, silently. */
  hover(pos: Pos | undefined): void {
    this.hovered = pos;
    byId("cell").ariaLive = "off";
    this.redraw();
  }

  /** Sets the cursor, and zooms, pans and scrolls as far as it takes to see it. */
  showCell(pos: Pos): void {
    const { camera } = this;
    if (camera.cellSize < LEGIBLE_CELL_SIZE) camera.zoom(LEGIBLE_CELL_SIZE / camera.cellSize, centreOf(camera, pos));
    camera.reveal(pos);
    this.canvas.scrollIntoView({ block: "nearest" });
    this.setCursor(pos);
  }

  picture(): Promise<Blob> {
    return drawPicture(this.scene(), this.bitmap);
  }

  private moved(): void {
    const { cellSize, left, top } = this.camera;
    Object.assign(this.canvas.dataset, { cellSize, left, top });
    this.redraw();
  }

  private draw(): void {
    const { canvas, context, camera } = this;
    const scene = this.scene();
    const [width, height] = [camera.width, camera.height].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, camera.width + 1, camera.height + 1);
    // This grey edge shows against the light page and the dark one.
    context.strokeStyle = "rgb(128 128 128 / 50%)";
    context.lineWidth = 2;
    const { rows, cols, moves } = scene.map;
    if (!hasHexagons(moves)) context.strokeRect(camera.left, camera.top, cols * camera.cellSize, rows * camera.cellSize);
    drawScene(context, camera, scene, this.bitmap);

    const cursor = [this.hovered, this.chosen].find((pos) => pos && contains(scene.map, pos));
    if (cursor) drawCursor(context, camera, cursor);
    const description = cursor ? describeCell(scene, cursor) : "";
    if (byId("cell").textContent !== description) byId("cell").textContent = description;
  }
}
