import type { Colour, Palette } from "wallbreak";
import { contextOf, element } from "../dom";
import type { MapDocument } from "../state/document";
import { groundColour } from "../view/bitmap";

const MAX_SIDE = 56;

/** The map at one pixel a cell, or a sample of its cells, as a data URL. */
export function thumbnailOf(map: MapDocument, palette: Palette): string {
  const step = Math.max(1, map.rows / MAX_SIDE, map.cols / MAX_SIDE);
  const [width, height] = [map.cols, map.rows].map((side) => Math.max(1, Math.round(side / step)));
  const image = new ImageData(width, height);
  const set = (y: number, x: number, colour: Colour) => image.data.set([...colour, 255], 4 * (y * width + x));
  const scaled = (value: number, from: number, to: number) => Math.floor((value * to) / from);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      set(y, x, groundColour(map, palette, scaled(y, height, map.rows) * map.cols + scaled(x, width, map.cols)));
    }
  }
  for (const [ends, colour] of [
    [map.starts, palette.start],
    [map.goals, palette.goal],
  ] as const) {
    for (const { row, col } of ends) set(scaled(row, map.rows, height), scaled(col, map.cols, width), colour);
  }
  const canvas = element("canvas", { width, height });
  contextOf(canvas).putImageData(image, 0, 0);
  return canvas.toDataURL();
}
