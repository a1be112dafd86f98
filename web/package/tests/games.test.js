// Initial costs, a field's tables and steps, layers and masks, against a plain search.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Grid } from "../../pkg/index.js";
import { at, randomCase, seeded } from "./support.js";

await init();

const BREAKS = 3;

const cases = Array.from({ length: 40 }, (_, seed) => {
  const { rows, cols, layers, starts, goals, options } = randomCase(seed, [4, 9]);
  const below = seeded(seed);
  const ends = [...starts, ...goals];
  return {
    grid: new Grid(rows, cols, layers),
    layers,
    cells: Array.from({ length: rows * cols }, (_, index) => at(Math.floor(index / cols), index % cols)),
    ends,
    options: { breaks: BREAKS, maxCost: options.maxCost, initial: ends.map(() => below(12)) },
    label: `seed ${seed}`,
  };
});

/** Each legal step of a walker at the cell with that index. */
function stepsFrom({ cells, layers: { walls, costs, solid } }, from, left) {
  const apart = (to) => Math.abs(cells[to].row - cells[from].row) + Math.abs(cells[to].col - cells[from].col);
  return [...cells.keys()]
    .filter((to) => apart(to) === 1 && !solid[from] && !solid[to] && walls[to] <= left)
    .map((to) => ({ to, left: left - walls[to], cost: costs[to] }));
}

/** Bellman and Ford's search. Gives the cost of each cell, for each number of breaks left. */
function plainSearch(sample, direction) {
  const { grid, cells, layers, ends, options } = sample;
  const tables = Array.from({ length: BREAKS + 1 }, () => new Float64Array(cells.length).fill(Infinity));
  let hasChanged;
  const offer = (left, index, cost) => {
    if (layers.solid[index] || cost >= tables[left][index] || cost > (options.maxCost ?? Infinity)) return;
    tables[left][index] = cost;
    hasChanged = true;
  };
  for (const left of tables.keys()) {
    ends.forEach(({ row, col }, end) => offer(left, row * grid.cols + col, options.initial[end]));
  }
  while (hasChanged) {
    hasChanged = false;
    for (const left of tables.keys()) {
      for (const from of cells.keys()) {
        for (const step of stepsFrom(sample, from, left)) {
          if (direction === "forward") offer(step.left, step.to, tables[left][from] + step.cost);
          else offer(left, from, tables[step.left][step.to] + step.cost);
        }
      }
    }
  }
  return tables;
}

test("initial costs count in both directions", () => {
  for (const sample of cases) {
    const { grid, ends, options, label } = sample;
    // Any breaks may go unused, so the table for none left has the least costs.
    assert.deepEqual(grid.distances(ends, options), plainSearch(sample, "forward")[0], label);
    assert.deepEqual(grid.distancesToGoal(ends, options), plainSearch(sample, "backward")[BREAKS], label);
  }
});

test("initial costs follow ends in any order, and the lower of a repeat counts", () => {
  const grid = new Grid(1, 5);
  const given = [[at(0, 4), 100], [at(0, 0), 0], [at(0, 0), 9]];
  for (const order of ["012", "021", "102", "120", "201", "210"]) {
    const ends = [...order].map((index) => given[index][0]);
    const options = { breaks: 0, initial: [...order].map((index) => given[index][1]) };
    const tables = [grid.distances(ends, options), grid.distancesToGoal(ends, options), grid.field(ends, options).costs(0)];
    for (const table of tables) assert.deepEqual([...table], [0, 1, 2, 3, 4], order);
  }
});

test("a field gives its costs, and every step that gets nearer with the best first", () => {
  for (const sample of cases) {
    const { grid, cells, ends, options, label } = sample;
    const [field, tables] = [grid.field(ends, options), plainSearch(sample, "backward")];
    assert.deepEqual(field.costs("any"), tables[BREAKS], label);
    for (const [left, table] of tables.entries()) {
      assert.deepEqual(field.costs(left), table, label);
      for (const [from, pos] of cells.entries()) {
        const nearer = stepsFrom(sample, from, left).filter(
          (step) => table[from] < Infinity && tables[step.left][step.to] < table[from],
        );
        const totals = new Map(nearer.map((step) => [step.to, step.cost + tables[step.left][step.to]]));
        const steps = field.steps(pos, left).map(({ row, col }) => row * grid.cols + col);
        assert.deepEqual(steps.toSorted(), [...totals.keys()].sort(), label);
        assert.deepEqual(steps, steps.toSorted((a, b) => totals.get(a) - totals.get(b)), label);
      }
    }
  }
});

test("layers make the same grid again", () => {
  for (const { grid, cells, layers, label } of cases) {
    assert.deepEqual(grid.layers(), { ...layers, costs: Uint16Array.from(layers.costs) }, label);
    const copy = new Grid(grid.rows, grid.cols, grid.layers());
    for (const pos of cells) assert.deepEqual(copy.get(pos), grid.get(pos), label);
  }
});

test("a mask is its positions in reading order, wherever positions are taken", () => {
  for (const { grid, cells, ends, label } of cases) {
    const flags = cells.map((pos) => ends.some(({ row, col }) => row === pos.row && col === pos.col));
    const listed = cells.filter((_, index) => flags[index]);
    const [corner, options, initial] = [at(0, 0), { breaks: 1 }, [...listed.keys()]];
    for (const ask of [
      (where) => grid.shortest(where, corner, options),
      (where) => grid.shortest(corner, where, options),
      (where) => grid.distances(where, { ...options, initial }),
      (where) => grid.field(where, { ...options, initial }).costs(1),
      (where) => grid.check(corner, where, options),
      (where) => grid.check(corner, { name: "Key", cells: where }, options),
      (where) => grid.reinforce(corner, cells.at(-1), { ...options, reserved: where }),
      (where) => grid.write({ starts: where }),
      (where) => grid.write({ goals: where }),
    ]) {
      for (const mask of [flags, Uint8Array.from(flags)]) assert.deepEqual(ask(mask), ask(listed), label);
    }
  }
});
