// The designer's questions, against oracles that ask only for routes.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Grid, palette, read } from "../../pkg/index.js";
import { at, randomCase } from "./support.js";

await init();

function forEachCase(sides, body, seeds = 150) {
  for (let seed = 0; seed < seeds; seed++) {
    const sample = randomCase(seed, sides);
    const { rows, cols, layers, starts, goals } = sample;
    const cells = Array.from({ length: rows * cols }, (_, index) => at(Math.floor(index / cols), index % cols));
    const isEnd = ({ row, col }) => [...starts, ...goals].some((end) => end.row === row && end.col === col);
    const inner = cells.filter((pos) => !isEnd(pos));
    body({ ...sample, cells, inner, grid: new Grid(rows, cols, layers), label: `seed ${seed}` });
  }
}

/** What `ask` gives while `cells` are changed to `cell`. */
function withCells(grid, cells, cell, ask) {
  const before = cells.map((pos) => grid.get(pos));
  for (const pos of cells) grid.set(pos, cell);
  const answer = ask();
  cells.forEach((pos, index) => grid.set(pos, before[index]));
  return answer;
}

const isPng = (bytes) => bytes instanceof Uint8Array && Buffer.from(bytes).toString("latin1", 0, 4) === "\x89PNG";

/** Costs with diagonal steps may differ in their last digits. */
const rounded = (cost) => (cost === null ? null : Number(cost.toFixed(6)));

test("zones are the fewest breaks to each cell", () => {
  forEachCase([5, 12], ({ grid, cells, starts, options, label }) => {
    const expected = Float64Array.from(cells, (pos) => grid.fewestBreaks(starts, pos, options).breaks ?? Infinity);
    assert.deepEqual(grid.zones(starts, options), expected, label);
  });
});

test("check judges a named goal at its best cell, and a position alone", () => {
  forEachCase([5, 12], ({ grid, inner, starts, goals, options, label }) => {
    const judge = (name, cells, least) => {
      const needed = grid.fewestBreaks(starts, cells, { ...options, breaks: "any" }).breaks ?? null;
      const ok = grid.shortest(starts, cells, options).found && needed >= least;
      return { name, at: cells[0], breaks_needed: needed, ok, hasReason: !ok };
    };
    const cells = inner.slice(-3);
    if (cells.length === 0) return;
    const expected = [judge("Boss", cells, 1), judge(null, [goals[0]], 0)];
    expected.sort((a, b) => a.at.row - b.at.row || a.at.col - b.at.col);
    const found = grid.check(starts, [{ name: "Boss", cells }, goals[0]], { ...options, atLeast: { Boss: 1 } });
    const verdicts = found.goals.map(({ reason, ...rest }) => ({ ...rest, hasReason: reason !== null }));
    assert.deepEqual(verdicts, expected, label);
    assert.equal(found.ok, expected.every(({ ok }) => ok), label);
  });
});

test("a corridor joins the best way there and way on that share the budget", () => {
  forEachCase([5, 9], ({ grid, cells, starts, goals, options, label }) => {
    const baseline = grid.shortest(starts, goals, options).cost ?? null;
    const budget = options.breaks === "any" ? Infinity : options.breaks;
    const through = cells.map((pos) => {
      const [there, on] = [grid.tradeoff(starts, pos, options).points, grid.tradeoff(pos, goals, options).points];
      const costs = there.flatMap((a) => on.filter((b) => a.breaks + b.breaks <= budget).map((b) => a.cost + b.cost));
      return rounded(Math.min(...costs));
    });
    for (const within of [undefined, 2.5, "any"]) {
      const extra = within === "any" ? Infinity : (within ?? 0);
      const limit = Math.min(rounded(baseline + extra), options.maxCost ?? Infinity);
      const found = grid.corridor(starts, goals, { ...options, within });
      assert.equal(found.baseline, baseline, label);
      const expected = through.map((cost) => (cost <= limit ? cost : Infinity));
      assert.deepEqual(Array.from(found.corridor, rounded), expected, label);
    }
  });
});

test("chokepoints are the cells that matter when each is made solid in turn", () => {
  forEachCase([5, 12], ({ grid, inner, starts, goals, options, label }) => {
    const best = () => grid.shortest(starts, goals, options).cost ?? null;
    const baseline = best();
    const expected = inner
      .map((cell) => ({ cell, cost: withCells(grid, [cell], { kind: "solid" }, best) }))
      .filter(({ cost }) => cost !== baseline)
      .map(({ cell, cost }) => ({ cell, cost, adds: cost === null ? null : rounded(cost - baseline) }))
      .sort((a, b) => (b.cost ?? 1e9) - (a.cost ?? 1e9));
    for (const top of [undefined, 0, 2, 2 ** 32]) {
      const found = grid.chokepoints(starts, goals, { ...options, top });
      assert.equal(found.baseline, baseline, label);
      const listed = found.chokepoints.map((one) => ({ ...one, adds: rounded(one.adds) }));
      assert.deepEqual(listed, expected.slice(0, top), label);
    }
  });
});

function* subsets(items, size) {
  if (size === 0) return yield [];
  for (const [index, item] of items.entries()) {
    for (const rest of subsets(items.slice(index + 1), size - 1)) yield [item, ...rest];
  }
}

test("reinforce keeps the budget out, and no fewer walls do", () => {
  let built = 0;
  const compare = ({ grid, inner, starts, goals, options: { breaks, moves }, label }) => {
    const options = { breaks, moves, corners: "ignore" };
    const [reserved, ...allowed] = inner.filter((pos) => grid.get(pos).kind === "open");
    const keepsOut = (walls) =>
      withCells(grid, walls, { kind: "wall" }, () => !grid.shortest(starts, goals, options).found);
    const { found, walls, reason } = grid.reinforce(starts, goals, { ...options, reserved });
    assert.deepEqual([found, reason === null], [keepsOut(allowed), found], label);
    if (walls.length === 0) return assert.equal(keepsOut([]), found, label);
    built++;
    assert.ok(keepsOut(walls), label);
    for (const fewer of subsets(allowed, walls.length - 1)) assert.ok(!keepsOut(fewer), label);
  };
  // On most tiny maps, no walls are needed or none are enough.
  forEachCase([5], compare, 2000);
  assert.ok(built >= 40, `${built} cases needed walls`);
});

test("reinforce keeps off the margin and the reserved cells", () => {
  const walls = (options) => new Grid(1, 5).reinforce(at(0, 0), at(0, 4), { breaks: 0, ...options }).walls;
  assert.deepEqual(walls({ margin: 1 }), [at(0, 2)]);
  assert.deepEqual(walls({ reserved: [at(0, 1), at(0, 3)] }), [at(0, 2)]);
  assert.deepEqual(walls({ margin: 2 ** 32 }), []);
});

test("check takes the named goals of a map, and lists their names for a wrong one", async () => {
  const { grid, starts, namedGoals } = await read("kS#b", { format: "ascii", cells: ["k=goal", "b=goal"] });
  assert.deepEqual(grid.check(starts, namedGoals, { breaks: 0 }).goals, [
    { name: "k", at: at(0, 0), breaks_needed: 0, ok: true, reason: null },
    { name: "b", at: at(0, 3), breaks_needed: 1, ok: false, reason: "no route: needs 1 break, the budget is 0" },
  ]);
  assert.throws(() => grid.check(starts, namedGoals, { breaks: 0, atLeast: { B: 1 } }), { choices: ["b", "k"] });
});

test("minSaves and top shorten the shortcuts", async () => {
  const { grid, starts, goals } = await read("S#G\n.#.\n.#.\n...");
  const saves = (options) => grid.shortcuts(starts, goals, options).shortcuts.map((shortcut) => shortcut.saves);
  assert.deepEqual(saves({}), [6, 4, 2]);
  assert.deepEqual(saves({ minSaves: 4 }), [6, 4]);
  assert.deepEqual(saves({ minSaves: 4, top: 1 }), [6]);
  assert.deepEqual(saves({ minSaves: 6.5 }), []);
});

// Each map is one row. `walls` lists columns, and is null if no walls are enough.
const OUT = Infinity;
const EDGES = {
  "a start that is a goal": {
    map: "..", goal: 0, zones: [0, 0], needed: 0, corridor: [0, OUT], chokepoints: [], walls: null,
  },
  "ends side by side": { map: "..", zones: [0, 0], needed: 0, corridor: [1, 1], chokepoints: [], walls: null },
  "no route to begin with": { map: ".#.", zones: [0, OUT, OUT], needed: 1, chokepoints: [], walls: [] },
  "a solid start": { map: "X..", zones: [OUT, OUT, OUT], needed: null, chokepoints: [], walls: [] },
  "a solid goal": { map: "..X", zones: [0, 0, OUT], needed: null, chokepoints: [], walls: [] },
  "an unlimited budget": {
    map: ".#..", breaks: "any", zones: [0, 1, 1, 1], needed: 1,
    corridor: [3, 3, 3, 3], chokepoints: [1, 2], walls: null,
  },
};

for (const [name, { map, goal = map.length - 1, breaks = 0, ...expected }] of Object.entries(EDGES)) {
  test(`each question answers ${name}`, () => {
    const layer = (symbol) => Array.from(map, (cell) => cell === symbol);
    const grid = new Grid(1, map.length, { walls: layer("#"), solid: layer("X") });
    const args = [at(0, 0), at(0, goal), { breaks }];
    const lead = expected.corridor
      ? { baseline: expected.corridor[0] }
      : { baseline: null, breaks_needed: expected.needed };

    assert.deepEqual(grid.zones(at(0, 0), { breaks }), Float64Array.from(expected.zones));
    const check = grid.check(...args);
    assert.deepEqual([check.ok, check.goals[0].breaks_needed], [lead.baseline !== null, expected.needed]);
    assert.equal(check.goals[0].reason, grid.whyNoRoute(...args));
    const corridor = Float64Array.from(expected.corridor ?? Array(map.length).fill(OUT));
    assert.deepEqual(grid.corridor(...args), { ...lead, corridor });
    const chokepoints = expected.chokepoints.map((col) => ({ cell: at(0, col), cost: null, adds: null }));
    assert.deepEqual(grid.chokepoints(...args), { ...lead, chokepoints });
    const { found, walls, reason } = grid.reinforce(...args);
    assert.deepEqual(found ? walls : null, expected.walls);
    if (!found) assert.match(reason, /^no walls are enough: /);

    assert.ok(isPng(grid.picture("zones", at(0, 0), { breaks })));
    for (const question of ["check", "corridor", "chokepoints", "reinforce"]) {
      assert.ok(isPng(grid.picture(question, ...args)));
    }
  });
}

test("a picture marks the walls to build, in the palette's colour", async () => {
  const picture = (breaks) => new Grid(1, 5).picture("reinforce", at(0, 0), at(0, 4), { breaks, margin: 1 });
  // Read as a map, a picture has a wall for each pixel that is darker than the threshold.
  const darker = async (png, threshold) => (await read(png, { threshold })).grid.layers().walls.filter(Boolean).length;
  const [red, green, blue] = palette().newWall;
  const threshold = Math.max(red, green, blue);
  assert.ok((await darker(picture(0), threshold)) > (await darker(picture(1), threshold)));
});

test("a picture follows its question and its options", async () => {
  const { grid, starts, goals } = await read("S.#.G\n..#..\n.....");
  const options = { breaks: 1 };
  const pictures = [
    ...["shortest", "fewestBreaks", "shortcuts", "corridor", "chokepoints", "reinforce"].map((question) =>
      grid.picture(question, starts, goals, options),
    ),
    grid.picture("corridor", starts, goals, { ...options, within: "any" }),
    grid.picture("chokepoints", starts, goals, { ...options, top: 1 }),
    grid.picture("check", starts, { name: "G", cells: goals }, { ...options, atLeast: { G: 1 } }),
    grid.picture("zones", starts),
    grid.picture("distances", starts, options),
    grid.picture("distancesToGoal", goals, options),
  ];
  assert.ok(pictures.every(isPng));
  assert.equal(new Set(pictures.map(String)).size, pictures.length);
});
