// The answer in words, and the legend of its colours.
import { byId } from "../dom";
import type { Palette } from "../engine/client";
import type { Shortcuts } from "../engine/compact";
import { cellAt, indexOf, posOf } from "../state/cells";
import type { MapDocument, Pos } from "../state/document";
import { costText, counted, sentence } from "../words";
import { css, type Scene } from "./scene";

function routeWords({ solution: { route, reason, error } }: Scene): [headline: string, detail: string] {
  if (!route) return error === undefined ? ["Searching…", ""] : ["No answer", sentence(error)];
  if (!route.found) return ["No route", sentence((reason ?? "").replace(/^no route: /, ""))];
  return [`Cost ${costText(route.cost)}`, `${counted(route.steps, "step")} and ${counted(route.breaks, "break")}.`];
}

function gainWords({ baseline, costs }: Shortcuts, rank: number): string {
  const cost = costs[rank];
  if (baseline === null) return `opens a route of cost ${costText(cost)}`;
  // A bare saving would seem to come off the headline, which is the cost within the budget.
  return `cuts the cost from ${costText(baseline)} to ${costText(cost)}`;
}

function shortcutWords(map: MapDocument, shortcuts: Shortcuts): string {
  const { baseline, walls } = shortcuts;
  if (walls.length === 0) return `No single wall ${baseline === null ? "opens a route" : "is a shortcut"}.`;
  const { row, col } = posOf(map, walls[0]);
  return `${counted(walls.length, "shortcut")}. The best, at ${row},${col}, ${gainWords(shortcuts, 0)}.`;
}

/** A cell, and what the current view knows about it. */
export function describeCell({ map, solution }: Scene, pos: Pos): string {
  const index = indexOf(map, pos);
  const { strength, cost, solid } = cellAt(map, index);
  const facts = [solid ? "solid" : strength > 1 ? `wall of strength ${strength}` : strength ? "wall" : "open"];
  if (!solid && cost !== 1) facts.push(`cost ${cost}`);
  const distance = solution.distances?.costs[index];
  if (distance !== undefined) facts.push(distance < Infinity ? `distance ${costText(distance)}` : "out of reach");
  const rank = solution.shortcuts?.walls.indexOf(index) ?? -1;
  if (solution.shortcuts && rank >= 0) facts.push(gainWords(solution.shortcuts, rank));
  return `Row ${pos.row}, column ${pos.col}: ${facts.join(", ")}`;
}

function setText(id: string, text: string): void {
  // A screen reader would repeat text that is set again.
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function showAnswer(scene: Scene): void {
  const { route, shortcuts, distances, error } = scene.solution;
  const [headline, detail] = routeWords(scene);
  let more = shortcuts ? shortcutWords(scene.map, shortcuts) : "";
  if (distances) {
    const { inReach, farthest } = distances;
    more = `${counted(inReach, "cell")} in reach, the farthest at ${costText(farthest)}.`;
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
