// Runs the engine off the page's thread, one request at a time.
import init, { Grid, palette } from "wallbreak";
import type { MapDocument } from "../state/document";
import { compactDistances, compactRoute, compactShortcuts } from "./compact";
import type { Failure, Question, Reply, Request, Solution } from "./messages";

let loaded: { map: MapDocument; grid: Grid } | undefined;

function load(map: MapDocument): void {
  loaded?.grid.free();
  loaded = undefined;
  const { walls, costs, solid } = map;
  loaded = { map, grid: new Grid(map.rows, map.cols, { walls, costs, solid }) };
}

function search(question: Question): Partial<Solution> {
  if (!loaded) throw new Error("there is no map to search");
  const { grid, map } = loaded;
  const { starts, goals, moves, corners } = map;
  const withinBudget = { breaks: map.budget, moves, corners };
  // As in the tool, the trade-off and the shortcuts look past the budget.
  const unlimited = { breaks: "any" as const, moves, corners };
  switch (question) {
    case "route": {
      const route = grid.shortest(starts, goals, withinBudget);
      if (route.found) return { route: compactRoute(map, route), reason: null };
      return { route, reason: grid.whyNoRoute(starts, goals, withinBudget) };
    }
    case "shortcuts":
      return { shortcuts: compactShortcuts(map, grid.shortcuts(starts, goals, unlimited)) };
    case "distances":
      return { distances: compactDistances(grid.distances(starts, withinBudget)) };
    case "tradeoff":
      return { tradeoff: grid.tradeoff(starts, goals, unlimited) };
    default:
      throw new Error(`the page cannot show ${question}`);
  }
}

async function answer(request: Request): Promise<Reply> {
  if (request.map) load(request.map);
  return { type: "part", part: search(request.question) };
}

/** Cloning an `Error` would drop the library's fields. */
function failed(error: unknown): Reply {
  const { message, kind }: Failure = error instanceof Error ? error : { message: String(error) };
  return { type: "failure", failure: { message, kind } };
}

function send(reply: Promise<Reply>): void {
  void reply.catch(failed).then((message) => self.postMessage(message));
}

self.addEventListener("message", (event: MessageEvent<Request>) => send(answer(event.data)));
send(init().then(() => ({ type: "ready", palette: palette() })));
