// Runs the engine off the page's thread, one request at a time.
import init, { Grid, palette } from "wallbreak";
import { QUESTIONS } from "../questions";
import type { Failure, Reply, Request } from "./messages";

async function answer({ topic, map }: Request): Promise<Reply> {
  const { rows, cols, walls, costs, solid, starts, goals, budget, moves, corners } = map;
  const grid = new Grid(rows, cols, { walls, costs, solid });
  try {
    // The trade-off looks past the budget, to show what another would buy.
    if (topic === "tradeoff") return { type: "answer", answer: grid.tradeoff(starts, goals, { moves, corners }) };
    return { type: "answer", answer: QUESTIONS[topic].ask(grid, map, { breaks: budget, moves, corners }) };
  } finally {
    grid.free();
  }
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
