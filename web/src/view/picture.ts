// The saved picture: the headline and its sentence, the whole map, and the key.
import type { Colour } from "wallbreak";
import { contextOf, element } from "../dom";
import type { KeyEntry } from "../questions/question";
import { type Bitmap, groundColour } from "./bitmap";
import { drawScene } from "./draw";
import { drawSymbol, keyOf, SYMBOL_HEIGHT, symbolWidth } from "./key";
import type { Scene } from "./scene";

type Context = CanvasRenderingContext2D;

const MAX_CELL_SIZE = 32;
const MAX_MAP_SIZE = 2048;
/** The words are laid out for a width between these, and are scaled up beside a wider map. */
const [MIN_TEXT_WIDTH, MAX_TEXT_WIDTH] = [480, 900];
const MARGIN = 20;
const HEADLINE_HEIGHT = 40;
const LINE_HEIGHT = 24;
const GAP = 6;
const FONT = "15px system-ui, sans-serif";

/** A word or an entry of the key, which is never split between lines. It is drawn from the origin. */
interface Piece {
  width: number;
  draw(): void;
}

function text(context: Context, words: string): Piece {
  return {
    width: context.measureText(words).width,
    draw() {
      context.fillStyle = "#1d2126";
      context.fillText(words, 0, SYMBOL_HEIGHT / 2);
    },
  };
}

function drawRow(context: Context, pieces: Piece[], gap: number): void {
  context.save();
  for (const piece of pieces) {
    piece.draw();
    context.translate(piece.width + gap, 0);
  }
  context.restore();
}

function keyPiece(context: Context, entry: KeyEntry, { palette }: Scene): Piece {
  const symbol = { width: symbolWidth(entry), draw: () => drawSymbol(context, entry, palette) };
  const parts = [...(entry.symbol === "scale" ? [text(context, entry.from)] : []), symbol, text(context, entry.label)];
  const width = parts.reduce((sum, part) => sum + part.width + GAP, 2 * GAP);
  return { width, draw: () => drawRow(context, parts, GAP) };
}

function wrap(pieces: Piece[], width: number): Piece[][] {
  const lines: Piece[][] = [];
  let room = 0;
  for (const piece of pieces) {
    if (piece.width > room) {
      lines.push([]);
      room = width;
    }
    lines[lines.length - 1].push(piece);
    room -= piece.width;
  }
  return lines;
}

function drawLines(context: Context, lines: Piece[][]): void {
  for (const line of lines) {
    drawRow(context, line, 0);
    context.translate(0, LINE_HEIGHT);
  }
}

/** On the page, the tools are the key to the kinds of cell. */
function groundKey({ map, palette }: Scene): KeyEntry[] {
  const used = new Set<Colour>();
  for (let cell = 0; cell < map.walls.length; cell++) used.add(groundColour(map, palette, cell));
  const labels = { wall: "Wall", strongWall: "Strong wall", costly: "Costly ground", solid: "Solid" };
  return Object.entries(labels)
    .map(([name, label]) => ({ symbol: "cell" as const, colour: palette[name as keyof typeof labels], label }))
    .filter(({ colour }) => used.has(colour));
}

/** A PNG of the whole map, whatever part of it is on screen. */
export function drawPicture(scene: Scene, bitmap: Bitmap): Promise<Blob> {
  const { rows, cols, moves } = scene.map;
  const { headline = "", sentence = "" } = scene.answer ?? {};
  const cellSize = Math.max(1, Math.min(MAX_CELL_SIZE, Math.floor(MAX_MAP_SIZE / Math.max(rows, cols))));
  const frame = { width: cols * cellSize, height: rows * cellSize, cellSize, left: 0, top: 0, moves };
  const scale = Math.max(1, frame.width / MAX_TEXT_WIDTH);
  const textWidth = Math.max(MIN_TEXT_WIDTH, frame.width / scale);

  const canvas = element("canvas");
  const context = contextOf(canvas);
  context.font = FONT;
  const words = wrap(sentence.split(" ").map((word) => text(context, `${word} `)), textWidth);
  const key = wrap([...keyOf(scene), ...groundKey(scene)].map((entry) => keyPiece(context, entry, scene)), textWidth);
  const left = Math.round(MARGIN * scale);
  const top = left + Math.round((HEADLINE_HEIGHT + words.length * LINE_HEIGHT + GAP) * scale);
  const keyTop = top + frame.height + Math.round(2 * GAP * scale);
  canvas.width = Math.round(textWidth * scale) + 2 * left;
  canvas.height = keyTop + Math.round((key.length * LINE_HEIGHT + GAP) * scale);

  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.translate(left, top);
  context.strokeStyle = "#aaa";
  context.strokeRect(-0.5, -0.5, frame.width + 1, frame.height + 1);
  drawScene(context, frame, { ...scene, chosen: undefined }, bitmap);

  context.textBaseline = "middle";
  context.setTransform(scale, 0, 0, scale, left, left);
  context.font = "bold 26px system-ui, sans-serif";
  text(context, headline).draw();
  context.font = FONT;
  context.translate(0, HEADLINE_HEIGHT);
  drawLines(context, words);
  context.setTransform(scale, 0, 0, scale, left, keyTop);
  drawLines(context, key);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the picture could not be drawn"))));
  });
}
