// Runs the engine off the page's thread, one request at a time.
import init, { type MapText, palette } from "wallbreak";
import { QUESTIONS } from "../questions";
import type { MapDocument, View } from "../state/document";
import { withGrid } from "../state/grid";
import { serve } from "../threads/serve";

export type Topic = View | "tradeoff";

function answer({ topic, map }: { topic: Topic; map: MapDocument }): unknown {
  const { starts, goals, budget, moves, corners, size } = map;
  return withGrid(map, (grid) => {
    // The trade-off looks past the budget, to show what another would buy.
    if (topic === "tradeoff") return grid.tradeoff(starts, goals, { moves, corners, size });
    return QUESTIONS[topic].ask(grid, map, { breaks: budget, moves, corners, size });
  });
}

function write({ map, name }: { map: MapDocument; name: string }): MapText {
  const { starts, goals, budget, view, moves, corners, size, eachStart, within, margin } = map;
  const settings = { command: view, moves, corners, size, eachStart, within, margin };
  return withGrid(map, (grid) => grid.write({ starts, goals, budget, settings, name }));
}

const TASKS = { answer, palette, write };
export type Tasks = typeof TASKS;
serve(TASKS, init());
