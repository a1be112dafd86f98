// The readers give the maps that the tool reads.
import assert from "node:assert/strict";
import files from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import init, { inspect, read } from "../../pkg/index.js";
import { askTool, at, root } from "./support.js";

const file = (path) => files.readFile(join(root, path));

/** The trade-off and a route depend on the cells, the ends and the budget together. */
async function readLikeTheTool(source, options = {}) {
  const { cells = [], layers = [], legend, ...single } = options;
  const args = [
    ...(legend ? [`--legend=${join(root, legend)}`] : []),
    ...cells.map((rule) => `--cell=${rule}`),
    ...layers.map((layer) => `--layer=${layer}`),
    ...Object.entries(single).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`)),
  ];
  const map = await read(source, { ...options, legend: legend && (await file(legend)) });
  const { grid, starts, goals, budget } = map;
  assert.deepEqual(grid.shortest(starts, goals, { breaks: budget ?? 1 }), askTool(["route", ...args], source));
  assert.deepEqual(grid.tradeoff(starts, goals), askTool(["tradeoff", ...args], source));
  return map;
}

const PGM = "P2 3 2 255\n255 100 255\n255 0 255\n";

test("the second wasm file is loaded by the first read, and again after a failure", async (t) => {
  await init();
  const failing = t.mock.method(files, "readFile", () => Promise.reject(new Error("offline")));
  await assert.rejects(read(PGM), /offline/);
  failing.mock.restore();
  assert.equal((await read(PGM)).format, "picture");
});

test("text formats", async () => {
  for (const [format, source, options] of [
    ["contest", "2 3 2\n011\n110\n"],
    ["ascii", await file("maps/dungeon.txt")],
    ["ascii", await file("maps/swamp.txt"), { legend: "maps/swamp.legend" }],
    ["ascii", await file("maps/swamp.txt"), { legend: "maps/swamp.legend", cells: ["%=open,cost=9"] }],
    ["ascii", Buffer.from("\ufeffS█.\n.█G\n", "utf16le")],
    ["ascii", "+--+--+\n      |\n+--+  +\n|      \n+--+--+\n", { maze: true }],
    ["matrix", "[[0,1,0],[0,1,0]]", { format: "matrix" }],
    ["movingai", "type octile\nheight 2\nwidth 3\nmap\n.@.\n.T.\n"],
  ]) {
    assert.equal((await readLikeTheTool(source, options)).format, format);
  }
});

test("bytes may be an ArrayBuffer", async () => {
  const { starts, goals, budget } = await read(new TextEncoder().encode("G.S").buffer);
  assert.deepEqual({ starts, goals, budget }, { starts: [at(0, 2)], goals: [at(0, 0)], budget: null });
});

test("a map that implies no ends has none", async () => {
  const { starts, goals } = await read("###\n#.#\n###");
  assert.deepEqual([starts, goals], [[], []]);
});

test("pictures", async () => {
  assert.equal((await readLikeTheTool(await file("maps/keep-tiles.png"), { format: "picture" })).format, "picture");
  const { grid } = await readLikeTheTool(PGM, { threshold: 50 });
  assert.deepEqual([...grid.layers().walls], [0, 0, 0, 0, 1, 0]);
});

test("a damaged picture is an error, and the next one is read", async () => {
  const png = await file("maps/keep-tiles.png");
  await assert.rejects(read(png.subarray(0, 60)), { kind: "InvalidMap" });
  assert.equal((await read(png, { format: "picture" })).grid.cols, 64);
});

test("a Tiled map offers its layers", async () => {
  const tmx = await file("maps/keep.tmx");
  await assert.rejects(read(tmx), { kind: "MissingLayer", choices: ["Floor", "Walls"] });
  const map = await readLikeTheTool(tmx, { layers: ["Walls"], legend: "maps/keep.legend" });
  assert.equal(map.format, "tiled");
});

const layer = { __identifier: "Walls", __type: "IntGrid", __cWid: 3, __cHei: 1, __gridSize: 16 };
const level = (identifier, intGridCsv) => ({ identifier, layerInstances: [{ ...layer, intGridCsv }] });

test("an LDtk project offers its levels", async () => {
  const levels = [level("Hall", [0, 0, 0]), level("Roof", [0, 1, 0])];
  const project = JSON.stringify({ jsonVersion: "1.5.3", defs: { layers: [] }, levels });
  await assert.rejects(read(project), { kind: "MissingLevel", choices: ["Hall", "Roof"] });
  const { grid } = await readLikeTheTool(project, { level: "Roof" });
  assert.deepEqual([...grid.layers().walls], [0, 1, 0]);
});

test("a level in a file of its own is taken from files", async () => {
  const levels = [{ identifier: "Hall", externalRelPath: "world/Hall.ldtkl" }];
  const project = JSON.stringify({ jsonVersion: "1.5.3", defs: { layers: [] }, levels });
  await assert.rejects(read(project), { kind: "Io", message: /world\/Hall.ldtkl/ });
  const { grid } = await read(project, { files: { "Hall.ldtkl": JSON.stringify(level("Hall", [1, 0, 0])) } });
  assert.deepEqual([...grid.layers().walls], [1, 0, 0]);
});

test("an unknown symbol is given as a rule would name it", async () => {
  await assert.rejects(read("S\u3000G"), { kind: "UnknownSymbol", symbol: "\u3000" });
});

test("what the reader doubts is a warning", async () => {
  const { warnings } = await read("S.G", { level: "Hall" });
  assert.match(warnings.join(), /that option is not used/);
});

test("inspect gives the tool's list", async () => {
  const source = await file("maps/keep.tmx");
  assert.deepEqual(await inspect(source), askTool(["inspect"], source));
});

test("a map tells its ends' names, which ends it chose, and the kinds of its warnings", async () => {
  const map = await read("My first level\n0k\n00", { cells: ["k=goal"] });
  assert.deepEqual([map.choseStart, map.choseGoal], [true, false]);
  assert.deepEqual(map.namedGoals, [{ name: "k", cells: [at(0, 1)] }]);
  assert.deepEqual(map.warnings.map(({ kind, line }) => [kind, line]), [["Skipped", 1]]);
});

test("a misspelt goal is an error, with the names that are close", async () => {
  const reading = read(await file("maps/keep.tmx"), { layers: ["Walls"], cells: ["other=open", "Plyer=goal"] });
  await assert.rejects(reading, { diagnosis: "MissingGoal", choices: ["Player"] });
});

test("a saved map brings its settings and its ends", async () => {
  const map = await read("// wallbreak corridor map.txt --from 0,1 --moves king --within any\n.#.\n..G");
  assert.deepEqual(map.settings, { command: "corridor", moves: "king", within: "any" });
  assert.deepEqual([map.starts, map.warnings], [[{ row: 0, col: 1 }], []]);
});
