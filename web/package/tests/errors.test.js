// Bad input throws an Error with the cause, and changes nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Grid, palette, read } from "../../pkg/index.js";
import { at } from "./support.js";

test("a call before init says what to do", async () => {
  assert.throws(() => new Grid(1, 1), /await init\(\)/);
  assert.throws(palette, /await init\(\)/);
  await Promise.all([init(), init()]);
  assert.equal(new Grid(1, 2).cols, 2);
});

const [start, goal] = [at(0, 0), at(0, 2)];
const withOptions = (options) => (grid) => grid.shortest(start, goal, options);
const asking = (method, options) => (grid) => grid[method](start, goal, { breaks: 1, ...options });
const from = (pos) => (grid) => grid.shortest(pos, goal, { breaks: 1 });
const withLayers = (layers) => () => new Grid(1, 2, layers);
const setting = (cell) => (grid) => grid.set(at(0, 1), cell);
const withInitial = (initial) => (grid) => grid.field(goal, { breaks: 1, initial });
const fieldOf = (grid) => grid.field(goal, { breaks: 1 });

const REFUSALS = {
  InvalidQuery: [
    [withOptions(undefined), /breaks must be given/],
    [withOptions(2), /options must be an object/],
    [withOptions({ breaks: -1 }), /breaks must be .* not -1/],
    [withOptions({ breaks: 1.5 }), /breaks must be .* not 1.5/],
    [withOptions({ breaks: NaN }), /breaks must be .* not NaN/],
    [withOptions({ breaks: "2" }), /breaks must be .* not "2"/],
    [withOptions({ breaks: 1, moves: "hex" }), /moves must be one of four, octile, king/],
    [withOptions({ breaks: 1, corners: 1 }), /corners must be a string/],
    [withOptions({ breaks: 1, maxCost: -1 }), /cost limit/],
    [withOptions({ breaks: 1, maxCost: "5" }), /maxCost must be a number/],
    [withOptions({ breaks: 1, max_cost: 5 }), /but not "max_cost"/],
    [from(at(0.5, 0)), /start.row must be a whole number, not 0.5/],
    [from({ x: 0, y: 0 }), /start.row must be a whole number, not undefined/],
    [from([0, 0]), /start must be an object with a row and a col/],
    [from(null), /start must be an object with a row and a col/],
    [(grid) => fieldOf(grid).cost(start, -1), /breaksLeft must be/],
    [withOptions({ breaks: 1, top: 1 }), /but not "top"/],
    [asking("shortcuts", { minSaves: NaN }), /minSaves must be a number from 0, not NaN/],
    [asking("chokepoints", { top: -1 }), /top must be a whole number from 0, not -1/],
    [asking("corridor", { within: -1 }), /within must be .* not -1/],
    [asking("corridor", { within: "2" }), /within must be .* not "2"/],
    [asking("corridor", { breaks: undefined }), /breaks must be given/],
    [asking("reinforce", { margin: 0.5 }), /margin must be .* not 0.5/],
    [asking("reinforce", { reserved: [[0, 1]] }), /reserved must be an object with a row and a col/],
    [asking("reinforce", { maxCost: 5 }), /reinforce takes no cost limit/],
    [asking("check", { atLeast: new Map() }), /atLeast must be an object/],
    [asking("check", { atLeast: { Boss: "2" } }), /atLeast\["Boss"\] must be .* not "2"/],
    [asking("check", { atLeast: { Boss: 2 } }), /no goal is named `Boss`/],
    [(grid) => grid.check(start, { name: 1, cells: [goal] }, { breaks: 1 }), /goal.name must be a string/],
    [(grid) => grid.check(start, [goal, { name: "Key", cells: [] }], { breaks: 1 }), /`Key` has no cells/],
    [from(Uint8Array.of(0, 1)), /start as a mask must have 3 values, one for each cell, not 2/],
    [from([true, 0, 1]), /start\[1\] must be a boolean, not 0/],
    [from([1, 0, 0]), /start must be an object with a row and a col/],
    [withInitial(5), /initial must be an array with a number for each goal, not 5/],
    [withInitial([1, 2]), /for each goal: 1, not 2/],
    [withInitial([-1]), /initial\[0\] must be .* not -1/],
    [withInitial(Float64Array.of(0.5)), /initial\[0\] must be .* not 0.5/],
    [withInitial([2 ** 32]), /initial\[0\] must be .* not 4294967296/],
    [withOptions({ breaks: 1, initial: [0] }), /but not "initial"/],
    [withOptions({ breaks: 1, maxMemory: -1 }), /maxMemory must be .* not -1/],
    [(grid) => fieldOf(grid).costs(), /breaksLeft must be/],
    [(grid) => grid.picture("toString", start, goal, { breaks: 1 }), /question must be one of .* not "toString"/],
    [() => read("..", { threshold: 256 }), /threshold must be .* 255/],
    [() => read("..", { layers: "Walls" }), /layers must be an array/],
    [() => read("..", { cells: [1] }), /cells\[0\] must be a string/],
    [() => read("..", { legend: ["~=open"] }), /legend must be a string/],
    [() => read("..", { files: new Map() }), /files must be an object/],
    [() => read("..", { files: { "a.tsx": 1 } }), /each of files must be a string/],
    [() => read("..", { format: "svg" }), /format must be one of/],
  ],
  OffMap: [
    [from(at(0, -1)), /start.col is -1/],
    [from(at(2 ** 32, 0)), /start.row is 4294967296/],
    [from(at(2, 0)), /swapped, 0,2 would fit/],
    [(grid) => grid.get(at(0, 3)), /0,3 is off the map/],
    [(grid) => grid.set(at(0, 3), { kind: "open" }), /0,3 is off the map/],
    [(grid) => fieldOf(grid).nextStep(at(9, 9), 0), /9,9 is off the map/],
    [(grid) => fieldOf(grid).steps(at(9, 9), 0), /9,9 is off the map/],
    [asking("reinforce", { reserved: at(9, 9) }), /9,9 is off the map/],
    [(grid) => grid.check(start, { name: "Key", cells: [at(9, 9)] }, { breaks: 1 }), /9,9 is off the map/],
  ],
  MissingEndpoint: [
    [from([]), /start/],
    [(grid) => grid.zones([]), /start/],
    [(grid) => grid.check(start, [], { breaks: 1 }), /goal/],
    [from([false, false, false]), /start/],
  ],
  InvalidGrid: [
    [() => new Grid(-1, 2), /rows must be .* not -1/],
    [() => new Grid(2, 2.5), /cols must be .* not 2.5/],
    [() => new Grid(0, 2), /row/],
    [withLayers({ walls: [0] }), /has 1 value, but .* needs 2/],
    [withLayers({ walls: new Int8Array([0, -1]) }), /walls\[1\] must be .* not -1/],
    [withLayers({ walls: [0, 65536] }), /walls\[1\] must be .* not 65536/],
    [withLayers({ walls: [[0, 1]] }), /walls\[0\] must be .* not an array/],
    [withLayers({ costs: new Float32Array([1, 1.5]) }), /costs\[1\] must be .* not 1.5/],
    [withLayers({ costs: [1, 0] }), /cost/],
    [withLayers({ solid: "01" }), /solid must be an array/],
    [withLayers({ wall: [0, 1] }), /but not "wall"/],
    [withLayers(new Uint8Array(2)), /layers must be an object/],
    [setting({ kind: "lava" }), /kind must be .* not "lava"/],
    [setting({ kind: "wall", strength: 0 }), /strength must be .* not 0/],
    [setting({ kind: "open", cost: 65536 }), /cost must be .* not 65536/],
  ],
  SizeLimit: [
    [() => new Grid(2 ** 16, 2 ** 16), /limit/],
    [() => new Grid(2 ** 32 + 1, 1), /too many/],
    [() => read("...\n...", { maxCells: 5 }), /limit/],
  ],
  MemoryLimit: [[withOptions({ breaks: 1, maxMemory: 1 }), /memory/]],
  InvalidMap: [[() => read(42), /a map must be a string/]],
  InvalidLegend: [
    [() => read("..", { cells: ["~=lava"] }), /lava/],
    [() => read("..", { legend: "# Lava\n~=lava" }), /legend: line 2: .*lava/],
  ],
  UnknownSymbol: [[() => read("S.\n?G"), /line 2, column 1/]],
};

for (const [kind, calls] of Object.entries(REFUSALS)) {
  test(`${kind} names its cause, and the grid still answers`, async () => {
    await init();
    const grid = new Grid(1, 3, { walls: [0, 1, 0] });
    for (const [call, message] of calls) {
      await assert.rejects(async () => call(grid), { name: "Error", kind, message, choices: [] }, `${message}`);
      assert.deepEqual(grid.shortest(start, goal, { breaks: 1 }).broken, [at(0, 1)]);
    }
  });
}

test("many errors in a row use nothing up", async () => {
  await init();
  const grid = new Grid(1, 3);
  for (let round = 0; round < 20_000; round++) assert.throws(() => from(at(5, 5))(grid), { kind: "OffMap" });
  assert.equal(from(start)(grid).cost, 2);
});

test("an answer too large for WebAssembly's memory is refused", async () => {
  await init();
  const grid = new Grid(2 ** 14, 2 ** 14);
  const options = { breaks: 0, maxCost: 2 };
  assert.throws(() => grid.distances(start, options), { kind: "OutOfMemory" });
  assert.throws(() => grid.zones(start, options), { kind: "OutOfMemory" });
  assert.throws(() => grid.corridor(start, goal, options), { kind: "OutOfMemory" });
  assert.equal(from(start)(grid).cost, 2);
});

test("what is freed says so, and may be freed again", async () => {
  await init();
  const grid = new Grid(1, 3);
  const field = fieldOf(grid);
  for (const owner of [grid, field, grid, field]) owner.free();
  assert.throws(() => grid.get(start), /this grid has been freed/);
  assert.throws(() => field.cost(start, 0), /this field has been freed/);
});
