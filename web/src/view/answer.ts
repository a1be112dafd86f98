// The answer in words, and the legend of its colours.
import type { Palette } from "../engine/client";
import { byId } from "./dom";
import { css, reach, type Scene, type Shortcuts } from "./scene";
import { costText, counted, sentence } from "./words";

function routeWords({ solution: { route, reason, error } }: Scene): [headline: string, detail: string] {
  if (!route) return error === undefined ? ["Searching…", ""] : ["No answer", sentence(error)];
  if (!route.found) return ["No route", sentence((reason ?? "").replace(/^no route: /, ""))];
  return [`Cost ${costText(route.cost)}`, `${counted(route.steps, "step")} and ${counted(route.breaks, "break")}.`];
}

function shortcutWords({ baseline, shortcuts }: Shortcuts): string {
  if (shortcuts.length === 0) return baseline === null ? "No single wall opens a route." : "No single wall is a shortcut.";
  const { wall, cost, saves } = shortcuts[0];
  const gain = saves === null ? `opens a route of cost ${costText(cost)}` : `saves ${costText(saves)}`;
  return `${counted(shortcuts.length, "shortcut")}. The best, at ${wall.row},${wall.col}, ${gain}.`;
}

function setText(id: string, text: string): void {
  // A screen reader would repeat text that is set again.
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function showAnswer(scene: Scene): void {
  const { route, shortcuts, distances, error } = scene.solution;
  const [headline, detail] = routeWords(scene);
  let more = shortcuts ? shortcutWords(shortcuts) : "";
  if (distances) {
    const { cells, farthest } = reach(distances);
    more = `${counted(cells, "cell")} in reach, the farthest at ${costText(farthest)}.`;
    setText("farthest", costText(farthest));
  }
  if (route && error !== undefined) more = sentence(`the search stopped: ${error}`);
  setText("headline", headline);
  setText("detail", detail);
  setText("more-detail", more);
  byId("legend").dataset.view = scene.map.view;
}

/** Gives the style sheet the map's colours, for the tools and the legend. */
export function sharePalette({ heat, ...colours }: Palette): void {
  const { style } = document.documentElement;
  for (const [name, colour] of Object.entries(colours)) style.setProperty(`--map-${name}`, css(colour));
  style.setProperty("--map-heat", heat.filter((_, i) => i % 15 === 0).map(css).join());
}
