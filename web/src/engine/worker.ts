// Runs the engine off the page's thread, one request at a time.
import init, { Grid, palette } from "wallbreak";
import { QUESTIONS } from "../questions";
import type { MapDocument, View } from "../state/document";
import { serve } from "../threads/serve";

export type Topic = View | "tradeoff";

function answer({ topic, map }: { topic: Topic; map: MapDocument }): unknown {
  const { rows, cols, walls, costs, solid, starts, goals, budget, moves, corners } = map;
  const grid = new Grid(rows, cols, { walls, costs, solid });
  try {
    // The trade-off looks past the budget, to show what another would buy.
    if (topic === "tradeoff") return grid.tradeoff(starts, goals, { moves, corners });
    return QUESTIONS[topic].ask(grid, map, { breaks: budget, moves, corners });
  } finally {
    grid.free();
  }
}

const TASKS = { answer, palette };
export type Tasks = typeof TASKS;
serve(TASKS, init());
