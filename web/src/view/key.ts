// The key to the marks, on the page and in the saved picture.
import type { Palette } from "wallbreak";
import { byId, contextOf, element } from "../dom";
import type { KeyEntry } from "../questions/question";
import { featureKey } from "./features";
import { css, type Scene } from "./scene";
import { drawShape } from "./shapes";

export const SYMBOL_HEIGHT = 18;

export function keyOf(scene: Scene): KeyEntry[] {
  const { answer, palette } = scene;
  return [
    ...(answer?.key ?? []),
    ...featureKey(scene),
    { symbol: "disc", colour: palette.start, label: "Start" },
    { symbol: "square", colour: palette.goal, label: "Goal" },
  ];
}

export function symbolWidth({ symbol }: KeyEntry): number {
  return symbol === "scale" ? 64 : SYMBOL_HEIGHT;
}

/** Draws it with its top left corner at the origin. */
export function drawSymbol(context: CanvasRenderingContext2D, entry: KeyEntry, { heat }: Palette): void {
  const [width, middle] = [symbolWidth(entry), SYMBOL_HEIGHT / 2];
  if (entry.symbol === "scale") {
    const scale = context.createLinearGradient(0, 0, width, 0);
    heat.forEach((colour, i) => scale.addColorStop(i / (heat.length - 1), css(colour)));
    context.fillStyle = scale;
    return context.fillRect(0, middle - 5, width, 10);
  }
  context.fillStyle = css(entry.colour);
  if (entry.symbol === "line") return context.fillRect(0, middle - 2, width, 4);
  if (entry.symbol !== "cell") return drawShape(context, entry.symbol, { x: middle, y: middle }, 6.3, entry.colour);
  context.fillRect(2, 2, width - 4, width - 4);
  context.lineWidth = 1;
  context.strokeStyle = "rgb(128 128 128 / 60%)";
  context.strokeRect(2.5, 2.5, width - 5, width - 5);
}

function keyItem(entry: KeyEntry, palette: Palette): HTMLElement {
  const scale = Math.ceil(devicePixelRatio);
  const symbol = element("canvas", { width: scale * symbolWidth(entry), height: scale * SYMBOL_HEIGHT });
  symbol.style.height = `${SYMBOL_HEIGHT}px`;
  const context = contextOf(symbol);
  context.scale(scale, scale);
  drawSymbol(context, entry, palette);
  if (entry.symbol !== "scale") return element("li", {}, symbol, entry.label);
  // A screen reader says this text in place of the scale.
  symbol.append(" to ");
  return element("li", {}, entry.from, symbol, entry.label);
}

export function showKey(scene: Scene): void {
  byId("key").replaceChildren(...keyOf(scene).map((entry) => keyItem(entry, scene.palette)));
}

/** Gives the style sheet the map's colours, for the tools. */
export function sharePalette(palette: Palette): void {
  for (const name of ["open", "wall", "strongWall", "costly", "solid", "start", "goal", "link", "fence"] as const) {
    document.documentElement.style.setProperty(`--map-${name}`, css(palette[name]));
  }
}
