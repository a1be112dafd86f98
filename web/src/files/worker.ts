// Reads or inspects one map, or finds a judge's answer, off the page's thread.
import init, { type Contents, inspect, type MapFile, read, type ReadOptions } from "wallbreak";
import { MAX_SIDE, type MapDocument } from "../state/document";
import { withGrid } from "../state/grid";
import { type Failure, failureOf } from "../threads/failure";
import { serve } from "../threads/serve";
import type { Input, ReadResult } from "./tasks";

/** A drawn maze has many pixels to a cell, and the limit on cells counts those. */
const MAX_MAZE_PIXELS = 8192 ** 2;
/** Each unknown symbol takes another reading to find. */
const MAX_UNKNOWN = 12;

function limited(options: ReadOptions): ReadOptions {
  return { ...options, maxCells: options.maze ? MAX_MAZE_PIXELS : MAX_SIDE ** 2 };
}

function resultOf({ grid, budget, ...file }: MapFile): ReadResult {
  const { rows, cols } = grid;
  if (Math.max(rows, cols) > MAX_SIDE) {
    const message = `the map has ${rows} × ${cols} cells, and this page takes ${MAX_SIDE} to a side`;
    throw Object.assign(new Error(message), { kind: "SizeLimit" });
  }
  const isUnlimited = budget !== null && budget > Number.MAX_SAFE_INTEGER;
  const { links, fences, noBuild, placements } = grid;
  return { rows, cols, ...grid.layers(), links, fences, noBuild, placements, ...file, budget: isUnlimited ? "any" : budget };
}

/**
 * The library stops at the first unknown symbol. Reading on with a rule for each finds the others, so
 * that they are asked about together, or not at all if the file is broken whatever they mean.
 */
async function withAllUnknown(first: Failure, { bytes, options }: Input): Promise<Failure> {
  if (first.kind === "Ambiguous" && first.symbol !== undefined) return { ...first, unknown: [first.symbol] };
  const unknown: string[] = [];
  let failure = first;
  while (failure.symbol !== undefined && failure.kind === "UnknownSymbol" && !failure.diagnosis) {
    if (unknown.includes(failure.symbol)) break;
    if (unknown.length === MAX_UNKNOWN) return { ...first, unknown: [...unknown, "other"] };
    unknown.push(failure.symbol);
    try {
      const cells = [...unknown.map((symbol) => `${symbol}=open`), ...(options.cells ?? [])];
      (await read(bytes, limited({ ...options, cells }))).grid.free();
      break;
    } catch (error) {
      failure = failureOf(error);
    }
  }
  return failure.kind === "InvalidMap" ? failure : { ...first, unknown };
}

const TASKS = {
  async read(input: Input): Promise<ReadResult> {
    try {
      return resultOf(await read(input.bytes, limited(input.options)));
    } catch (error) {
      throw await withAllUnknown(failureOf(error), input);
    }
  },
  inspect({ bytes, options }: Input): Promise<Contents> {
    return inspect(bytes, limited(options));
  },
  shortestCost(map: MapDocument): number | null {
    return withGrid(map, (grid) => grid.shortestCost(map.starts, map.goals, { breaks: map.budget }));
  },
};

export type Tasks = typeof TASKS;
serve(TASKS, init());
