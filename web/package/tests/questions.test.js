// The package gives the native tool's answers, to the last cell of a route.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Grid, palette, read } from "../../pkg/index.js";
import { askTool, at, flatDistances, randomCase, runTool, seeded } from "./support.js";

await init();

const cases = Array.from({ length: 60 }, (_, seed) => {
  const sample = randomCase(seed);
  return { ...sample, label: `seed ${seed}`, grid: new Grid(sample.rows, sample.cols, sample.layers) };
});

for (const [method, command] of Object.entries({
  shortest: ["route"],
  fewestBreaks: ["route", "--fewest-breaks"],
  closest: ["route", "--closest"],
  tradeoff: ["tradeoff"],
  shortcuts: ["shortcuts"],
})) {
  test(`${method} gives the tool's JSON`, () => {
    for (const { grid, starts, goals, options, args, text, label } of cases) {
      assert.deepEqual(grid[method](starts, goals, options), askTool([...command, ...args], text), label);
    }
  });
}

test("shortestCost and breaksNeeded are those of the routes", () => {
  for (const { grid, starts, goals, options, label } of cases) {
    assert.equal(grid.shortestCost(starts, goals, options), grid.shortest(starts, goals, options).cost ?? null, label);
    const fewest = grid.fewestBreaks(starts, goals, { ...options, breaks: "any" });
    assert.equal(grid.breaksNeeded(starts, goals, options), fewest.breaks ?? null, label);
  }
});

test("distances are the tool's, in both directions", () => {
  for (const { grid, starts, goals, options, args, text, label } of cases) {
    const without = (flag) => args.filter((arg) => !arg.startsWith(flag));
    const from = askTool(["distances", ...without("--to=")], text);
    const to = askTool(["distances", "--to-goal", ...without("--from=")], text);
    assert.deepEqual(grid.distances(starts, options), flatDistances(from), label);
    assert.deepEqual(grid.distancesToGoal(goals, options), flatDistances(to), label);
  }
});

test("whyNoRoute gives the tool's sentence, or null", () => {
  const reasons = cases.map(({ grid, starts, goals, options, args, text, label }) => {
    const [line] = runTool(["route", ...args], text).split("\n");
    const reason = grid.whyNoRoute(starts, goals, options);
    assert.equal(reason, line.startsWith("no route") ? line : null, label);
    return reason;
  });
  const blocked = reasons.filter(Boolean).length;
  assert.ok(blocked >= 10 && blocked <= cases.length - 10, "the seeds cover both outcomes");
});

test("questions that compare budgets need no options", async () => {
  const text = "S###.\n####G\n";
  const { grid, starts, goals } = await read(text);
  assert.deepEqual(grid.tradeoff(starts[0], goals[0]), askTool(["tradeoff"], text));
  assert.deepEqual(grid.shortcuts(starts[0], goals[0]), askTool(["shortcuts"], text));
  assert.deepEqual(grid.fewestBreaks(starts[0], goals[0]), askTool(["route", "--fewest-breaks"], text));
});

test("a field agrees with a search from each cell", () => {
  for (const [seed, { grid, goals, options, label }] of cases.entries()) {
    const [field, below] = [grid.field(goals, options), seeded(seed)];
    for (const breaks of [0, options.breaks]) {
      const pos = at(below(grid.rows), below(grid.cols));
      const expected = grid.shortest(pos, goals, { ...options, breaks });
      const route = field.route(pos, breaks);
      assert.equal(field.cost(pos, breaks), expected.cost ?? null, label);
      assert.deepEqual([route?.cost, route?.breaks], [expected.cost, expected.breaks], label);
      assert.deepEqual(field.nextStep(pos, breaks), route?.path[1] ?? null, label);
    }
    field.free();
  }
});

test("a grid edited cell by cell equals one made from layers", () => {
  for (const { grid, rows, cols, layers, starts, goals, options, label } of cases) {
    const edited = new Grid(rows, cols);
    for (let index = 0; index < rows * cols; index++) {
      const pos = at(Math.floor(index / cols), index % cols);
      edited.set(pos, grid.get(pos));
    }
    assert.deepEqual(edited.layers(), { ...layers, costs: Uint16Array.from(layers.costs) }, label);
    assert.equal(edited.shortest(starts, goals, options).cost, grid.shortest(starts, goals, options).cost, label);
  }
});

test("a cell has only the numbers of its kind, which are 1 unless given", () => {
  const grid = new Grid(1, 3, { solid: [true, false, false] });
  grid.set(at(0, 1), { kind: "wall", cost: 65535 });
  assert.deepEqual(
    [0, 1, 2].map((col) => grid.get(at(0, col))),
    [{ kind: "solid" }, { kind: "wall", strength: 1, cost: 65535 }, { kind: "open", cost: 1 }],
  );
});

test("a field shows its grid as it was, and outlives it", () => {
  const grid = new Grid(1, 3);
  const field = grid.field(at(0, 2), { breaks: 0 });
  grid.set(at(0, 1), { kind: "solid" });
  grid.free();
  assert.equal(field.cost(at(0, 0), 0), 2);
});

test("costs past 32 bits stay exact", () => {
  const cols = 70_000;
  const grid = new Grid(1, cols, { costs: new Uint16Array(cols).fill(65535) });
  assert.equal(grid.shortest(at(0, 0), at(0, cols - 1), { breaks: 2 ** 40 }).cost, 65535 * (cols - 1));
});

test("the palette has the colours of the pictures", () => {
  const { open, route, heat } = palette();
  assert.deepEqual({ open, route }, { open: [255, 255, 255], route: [0, 114, 178] });
  assert.deepEqual([heat.length, heat[0], heat[255]], [256, [68, 1, 84], [253, 231, 37]]);
});
