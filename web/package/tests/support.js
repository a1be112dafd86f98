// The native tool, and seeded maps to put to it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const root = join(import.meta.dirname, "../../..");
const tool = process.env.WALLBREAK_BIN ?? join(root, "target/debug/wallbreak");

export const at = (row, col) => ({ row, col });

/** What the tool prints, given `map` as its standard input. */
export function runTool(args, map) {
  const { error, status, stdout, stderr } = spawnSync(tool, args, { input: map, encoding: "utf8" });
  assert.ifError(error);
  // 1 is the answer "no route".
  assert.ok(status === 0 || status === 1, stderr);
  return stdout;
}

export const askTool = (args, map) => JSON.parse(runTool([...args, "--json"], map));

/** The tool's rows of distances in the package's form. */
export function flatDistances({ distances }) {
  return Float64Array.from(distances.flat(), (cost) => cost ?? Infinity);
}

/** Gives a function that draws whole numbers below its argument. */
export function seeded(seed) {
  let state = seed + 1;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  for (let round = 0; round < 3; round++) below(1);
  return below;
}

const CELLS = {
  ".": { walls: 0, costs: 1, solid: 0 },
  "#": { walls: 1, costs: 1, solid: 0 },
  "%": { walls: 3, costs: 2, solid: 0 },
  "~": { walls: 0, costs: 4, solid: 0 },
  X: { walls: 0, costs: 1, solid: 1 },
};
const READING = ["--format=ascii", "--cell=%=wall,strength=3,cost=2", "--cell=~=open,cost=4"];

/** A map and a query, both as the package takes them and as the tool does. */
export function randomCase(seed, sides = [6, 30, 140]) {
  const below = seeded(seed);
  const pick = (choices) => choices[below(choices.length)];
  const longest = pick(sides);
  const [rows, cols] = [1 + below(longest), 1 + below(longest)];
  const mix = pick(["...#", ".#", "....##X", "....##%~~X"]);
  const symbols = Array.from({ length: rows * cols }, () => pick(mix));
  const layer = (name) => symbols.map((symbol) => CELLS[symbol][name]);
  const ends = () => Array.from({ length: pick([1, 1, 3]) }, () => at(below(rows), below(cols)));
  const [starts, goals] = [ends(), ends()];
  const options = {
    breaks: pick([0, 1, 2, 5, "any"]),
    moves: pick(["four", "octile", "king"]),
    corners: pick(["both-open", "one-open", "ignore"]),
    maxCost: pick([undefined, undefined, below(rows + cols) + 0.5]),
  };
  return {
    rows,
    cols,
    layers: { walls: Uint16Array.from(layer("walls")), costs: layer("costs"), solid: Uint8Array.from(layer("solid")) },
    starts,
    goals,
    options,
    text: symbols.map((symbol, index) => ((index + 1) % cols ? symbol : `${symbol}\n`)).join(""),
    args: [
      ...READING,
      ...starts.map(({ row, col }) => `--from=${row},${col}`),
      ...goals.map(({ row, col }) => `--to=${row},${col}`),
      `--breaks=${options.breaks}`,
      `--moves=${options.moves}`,
      `--corners=${options.corners}`,
      ...(options.maxCost === undefined ? [] : [`--max-cost=${options.maxCost}`]),
    ],
  };
}
