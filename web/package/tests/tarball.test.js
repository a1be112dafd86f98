// What `npm pack` makes works once installed: in Node, under TypeScript, and bundled for a browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { launchOptions } from "../../chromium.js";
import { root } from "./support.js";

// Valid as JavaScript and as TypeScript. Reading needs the second wasm file.
const PROGRAM = `
import init, { Grid, read } from "wallbreak";
await init();
const grid = new Grid(1, 3, { walls: [0, 1, 0] });
const route = grid.shortest({ row: 0, col: 0 }, { row: 0, col: 2 }, { breaks: 1, moves: "octile" });
const map = await read("P2 2 1 255 255 0");
console.log(\`cost \${route.found && route.cost}, \${map.format}\`);
`;
const PRINTED = "cost 2, picture";

const project = mkdtempSync(join(tmpdir(), "wallbreak-"));
const run = (command, ...args) => execFileSync(command, args, { cwd: project, encoding: "utf8" }).trim();
const write = (name, text) => writeFileSync(join(project, name), text);

before(() => {
  write("package.json", '{ "type": "module" }');
  write("main.js", PROGRAM);
  const tarball = run("npm", "pack", "--silent", join(root, "web/pkg"));
  run("npm", "install", "--offline", "--no-audit", `./${tarball}`);
});
after(() => rmSync(project, { recursive: true }));

test("it runs in Node", () => {
  assert.equal(run(process.execPath, "main.js"), PRINTED);
});

test("its types take a right call and refuse a wrong one", () => {
  const calls = `
grid.picture("check", map.starts, map.namedGoals, { breaks: 1, atLeast: { Boss: 1 } });
// @ts-expect-error
grid.picture("zones", map.starts, { within: 1 });
// @ts-expect-error
grid.shortest(map.starts, map.goals, { moves: "king" });
`;
  write("typed.ts", PROGRAM + calls);
  const tsc = join(root, "web/node_modules/typescript/bin/tsc");
  assert.equal(run(process.execPath, tsc, "--strict", "--noEmit", "--module", "nodenext", "typed.ts"), "");
});

test("Vite bundles it for a browser, with no settings", async (t) => {
  write("index.html", '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>');
  const config = { root: project, logLevel: "warn" };
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  const browser = await chromium.launch(launchOptions);
  t.after(() => browser.close());
  const page = await browser.newPage();
  const [message] = await Promise.all([page.waitForEvent("console"), page.goto(server.resolvedUrls.local[0])]);
  assert.equal(message.text(), PRINTED);
});
