// Loading the wasm files, and running out of their memory. Each case needs a process of its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "./support.js";

const OPENING = `
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import init, { Grid, read } from "wallbreak";
const [engine, readers] = ["engine", "readers"].map((name) => import.meta.resolve(\`wallbreak/\${name}.wasm\`));
const bytes = (url) => readFileSync(new URL(url));
`;

function printed(program, ...flags) {
  const options = { input: OPENING + program, cwd: join(root, "web/pkg"), encoding: "utf8" };
  return execFileSync(process.execPath, [...flags, "--input-type=module"], options).trim();
}

const READ = 'console.log((await read("S#G")).grid.cols);';

test("init takes URLs or bytes, and ignores what a listener is given", () => {
  for (const files of [
    "{ engine, readers: new URL(readers) }",
    "{ engine: bytes(engine), readers: Uint8Array.from(bytes(readers)).buffer }",
    'new Event("load")',
  ]) {
    assert.equal(printed(`await init(${files}); ${READ}`), "3");
  }
});

test("a wrong file is named, and the right one can follow", () => {
  const program = `
await assert.rejects(init({ engine: 5 }), /engine must be a URL, .* not 5/);
await assert.rejects(init({ engine: engine + ".gone" }), /cannot load file:.*gone: .* wallbreak.engine.wasm/);
await assert.rejects(init({ engine: bytes(readers) }), /cannot load the engine: /);
await init({ engine, readers: new Uint8Array(8) });
await assert.rejects(read("S#G"), /cannot load the readers: /);
await init({ readers });
`;
  assert.equal(printed(program + READ), "3");
});

test("fields that are kept run out of memory, and freeing them mends it", () => {
  const program = `
await init();
const [grid, goal, fields] = [new Grid(500, 500), { row: 0, col: 0 }, []];
const makeField = () => grid.field(goal, { breaks: 0 });
assert.throws(() => { for (;;) fields.push(makeField()); }, { kind: "OutOfMemory" });
assert.throws(() => fields[0].costs(0), { kind: "OutOfMemory" });
for (const field of fields) field.free();
for (let round = 0; round < 2 * fields.length; round++) makeField().free();
console.log(makeField().cost({ row: 499, col: 499 }, 0));
`;
  // 16 MiB.
  assert.equal(printed(program, "--wasm-max-mem-pages=256"), "998");
});

test("an argument that does not fit into the memory traps", () => {
  const program = `
await init();
try { new Grid(4000, 4000, { walls: new Uint16Array(4000 * 4000) }); } catch (error) { console.log(error.name); }
`;
  assert.equal(printed(program, "--wasm-max-mem-pages=256"), "RuntimeError");
});
