// Runs the engine off the page's thread, one request at a time.
import init, { Grid, type MapText, palette, read } from "wallbreak";
import { MAX_SIDE, type MapDocument } from "../state/document";
import { compactDistances, compactRoute, compactShortcuts } from "./compact";
import type { Failure, Question, ReadResult, Reply, Request, Solution } from "./messages";

/** A drawn maze has many pixels to a cell, and the limit on cells counts those. */
const MAX_MAZE_PIXELS = 8192 ** 2;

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

async function readMap({ bytes, options }: Request & { type: "read" }): Promise<ReadResult> {
  const maxCells = options.maze ? MAX_MAZE_PIXELS : MAX_SIDE ** 2;
  const file = await read(bytes, { ...options, maxCells });
  const { grid, starts, goals, choseStart, choseGoal, budget, typedWarnings, format } = file;
  try {
    const { rows, cols } = grid;
    if (Math.max(rows, cols) > MAX_SIDE) {
      const message = `the map has ${rows} × ${cols} cells, and this page takes ${MAX_SIDE} to a side`;
      throw Object.assign(new Error(message), { kind: "SizeLimit" });
    }
    const isUnlimited = budget !== null && budget > Number.MAX_SAFE_INTEGER;
    const ends = { starts, goals, choseStart, choseGoal };
    return { rows, cols, ...grid.layers(), ...ends, budget: isUnlimited ? "any" : budget, typedWarnings, format };
  } finally {
    grid.free();
  }
}

function write({ rows, cols, walls, costs, solid, starts, goals, budget }: MapDocument): MapText {
  return new Grid(rows, cols, { walls, costs, solid }).write({ starts, goals, budget });
}

async function answer(request: Request): Promise<Reply> {
  if (request.type === "write") return { type: "text", text: write(request.map) };
  if (request.type === "read") return { type: "map", map: await readMap(request) };
  if (request.map) load(request.map);
  return { type: "part", part: search(request.question) };
}

/** Cloning an `Error` would drop the library's fields. */
function failed(error: unknown): Reply {
  const { message, kind, choices, symbol, diagnosis }: Failure =
    error instanceof Error ? error : { message: String(error) };
  return { type: "failure", failure: { message, kind, choices, symbol, diagnosis } };
}

function send(reply: Promise<Reply>): void {
  void reply.catch(failed).then((message) => self.postMessage(message));
}

self.addEventListener("message", (event: MessageEvent<Request>) => send(answer(event.data)));
send(init().then(() => ({ type: "ready", palette: palette() })));
