import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Grid, joinRule, read, splitRule, vocabulary } from "../../pkg/index.js";

await init();
const at = (row, col) => ({ row, col });

test("links and fences change routes, are listed, and can be removed", () => {
  const grid = new Grid(1, 5);
  grid.fence(at(0, 1), at(0, 2));
  grid.link(at(0, 0), at(0, 4), { extra: 2, oneWay: true });
  assert.deepEqual(grid.links, [{ from: at(0, 0), to: at(0, 4), extra: 2, oneWay: true }]);
  assert.deepEqual(grid.fences, [{ from: at(0, 1), to: at(0, 2), oneWay: false }]);
  assert.equal(grid.shortestCost(at(0, 0), at(0, 3), { breaks: 0 }), 4);
  assert.equal(grid.shortestCost(at(0, 3), at(0, 0), { breaks: "any" }), null);
  grid.restore(at(0, 2), at(0, 1));
  assert.equal(grid.shortestCost(at(0, 3), at(0, 0), { breaks: 0 }), 3);
});

test("hexagons, sizes and each start are options", () => {
  const grid = new Grid(3, 5);
  assert.equal(grid.shortestCost(at(0, 0), at(2, 1), { breaks: 0, moves: "hex-odd-r" }), 2);
  grid.set([at(0, 2), at(1, 2), at(2, 2)], { kind: "wall" });
  assert.equal(grid.breaksNeeded(at(0, 0), at(0, 3), { size: 2 }), 2);
  const passes = (eachStart) => grid.check([at(0, 0), at(0, 4)], at(2, 0), { breaks: 0, eachStart }).ok;
  assert.deepEqual([false, true].map(passes), [true, false]);
});

test("bad input leaves the grid as it was", () => {
  const grid = new Grid(2, 3);
  const before = grid.write();
  assert.throws(() => grid.link(at(0, 0), at(0, 0)), { kind: "InvalidGrid" });
  assert.throws(() => grid.link(at(0, 0), at(1, 1), { extra: 0.5 }), { kind: "InvalidGrid" });
  assert.throws(() => grid.fence(at(0, 0), at(0, 2)), { kind: "InvalidGrid" });
  assert.throws(() => grid.set([at(0, 0), at(2, 0)], { kind: "wall" }), { kind: "OffMap" });
  assert.throws(() => grid.zones(at(0, 0), { size: 0 }), { kind: "InvalidQuery" });
  assert.deepEqual(grid.write(), before);
});

test("a map that is written and read keeps them", async () => {
  const { grid } = await read("a.v\nr.a", { cells: ["a=link,extra=3", "v=open,no-entry=down", "r=open,no-build"] });
  const { map, legend } = grid.write();
  const { grid: again } = await read(map, { legend });
  assert.deepEqual([again.links.length, again.fences.length, again.noBuild], [1, 1, [at(1, 0)]]);
  assert.deepEqual([again.links, again.fences], [grid.links, grid.fences]);
});

test("a check follows items, which a written map keeps", async () => {
  const made = new Grid(1, 4);
  made.place(at(0, 0), { gives: "red" });
  made.place([at(0, 2)], { needs: ["red"] });
  assert.throws(() => made.place(at(0, 1), { gives: 3 }), { kind: "InvalidGrid" });
  const { grid } = await read(made.write().map);
  assert.deepEqual(grid.placements, made.placements);
  assert.deepEqual(grid.check(at(0, 1), at(0, 3), { breaks: 0 }).goals[0].order, [
    { at: at(0, 0), did: "took", name: "red" },
    { at: at(0, 2), did: "opened", name: "red" },
  ]);
  const [stopped] = grid.check(at(0, 3), at(0, 1), { breaks: 0 }).goals;
  assert.equal(stopped.reason, "the door at 0,2 needs `red`, which lies behind it");
  assert.throws(() => grid.zones(at(0, 1)), { kind: "InvalidQuery" });
});

test("settings are written into the first line, and read back", async () => {
  const settings = { command: "corridor", moves: "king", size: 2, within: "any" };
  const { map, command } = new Grid(3, 3).write({ settings: { ...settings, margin: 4 }, name: "hall" });
  assert.equal(command, "wallbreak corridor hall.txt --moves king --size 2 --within any");
  assert.deepEqual((await read(map)).settings, settings);
  assert.throws(() => new Grid(1, 1).write({ name: "a b" }), { kind: "InvalidQuery" });
});

test("the vocabulary and the parts of a rule are the library's", async () => {
  const { moves, corners } = vocabulary.defaults;
  assert.deepEqual([moves, corners, vocabulary.moves.length], ["four", "both-open", 7]);
  const rule = "==wall,strength=2,cost=3,no-build";
  assert.deepEqual(splitRule(rule), { symbol: "=", kind: "wall", strength: 2, cost: 3, more: ["no-build"] });
  const { grid } = await read("S=G", { cells: [joinRule(splitRule(rule))] });
  assert.deepEqual(grid.get(at(0, 1)), { kind: "wall", strength: 2, cost: 3 });
});
