// What `npm pack` makes works once installed: in Node, under TypeScript, and bundled for a browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "@playwright/test";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { chromiumOptions } from "../../browsers.js";
import { root } from "./support.js";

// Valid as JavaScript and as TypeScript. Reading needs the second wasm file.
const CALLS = `
const grid = new Grid(1, 3, { walls: [0, 1, 0] });
const route = grid.shortest({ row: 0, col: 0 }, { row: 0, col: 2 }, { breaks: 1, moves: "octile" });
const map = await read("P2 2 1 255 255 0");
console.log(\`cost \${route.found && route.cost}, \${map.format}\`);
`;
const PROGRAM = `import init, { Grid, read } from "wallbreak";\nawait init();${CALLS}`;
const PRINTED = "cost 2, picture";
const PAGE = '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>';

const project = mkdtempSync(join(tmpdir(), "wallbreak-"));
const run = (command, ...args) => execFileSync(command, args, { cwd: project, encoding: "utf8" }).trim();
const write = (name, text) => writeFileSync(join(project, name), text);

let browser;
before(async () => {
  write("package.json", '{ "type": "module" }');
  write("main.js", PROGRAM);
  write("index.html", PAGE);
  const tarball = run("npm", "pack", "--silent", join(root, "web/pkg"));
  run("npm", "install", "--offline", "--no-audit", `./${tarball}`);
  browser = await chromium.launch(chromiumOptions());
});
after(async () => {
  await browser?.close();
  rmSync(project, { recursive: true });
});

test("it runs in Node", () => {
  assert.equal(run(process.execPath, "main.js"), PRINTED);
});

test("its types take a right call and refuse a wrong one", () => {
  const calls = `
addEventListener("load", init);
await init({ engine: new URL("file:///engine.wasm"), readers: new Uint8Array() });
const costs: Float64Array = grid.field([true, false, true], { breaks: 1, initial: [0, 2] }).costs("any");
grid.check(grid.layers().solid, { name: "Boss", cells: new Uint8Array(3) }, { breaks: 1 });
// @ts-expect-error
grid.shortest(map.starts, map.goals, { breaks: 1, initial: [0] });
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

test("it has a README and the licences", () => {
  for (const source of ["web/package/README.md", "LICENSE", "THIRD-PARTY-LICENSES"]) {
    const packed = join(project, "node_modules/wallbreak", basename(source));
    assert.equal(readFileSync(packed, "utf8"), readFileSync(join(root, source), "utf8"));
  }
});

/** The first line that a page prints, or its error. */
async function printedAt(url) {
  const page = await browser.newPage();
  const printed = new Promise((resolve, reject) => {
    // Vite's own remarks are of the type "debug".
    page.on("console", (message) => message.type() !== "debug" && resolve(message.text()));
    page.on("pageerror", reject);
  });
  return (await Promise.all([printed, page.goto(url)]))[0];
}

const VITE = { root: project, logLevel: "warn" };
const LOOPBACK = { host: "127.0.0.1", port: 0 };

async function printedFrom(outDir, t) {
  const server = await vite.preview({ ...VITE, build: { outDir }, preview: LOOPBACK });
  t.after(() => server.close());
  return printedAt(server.resolvedUrls.local[0]);
}

test("Vite bundles it for a browser, with no settings", async (t) => {
  await vite.build(VITE);
  assert.equal(await printedFrom("dist", t), PRINTED);
});

test("Vite's development server serves it, with no settings", async (t) => {
  const server = await vite.createServer({ ...VITE, server: LOOPBACK });
  t.after(() => server.close());
  await server.listen();
  assert.equal(await printedAt(server.resolvedUrls.local[0]), PRINTED);
});

for (const loader of ["file", "binary"]) {
  test(`esbuild bundles it as the manual says, with the loader "${loader}"`, async (t) => {
    const [, opening] = readFileSync(join(root, "docs/web.md"), "utf8").match(/```mjs\n(.*?)```/s);
    await esbuild.build({
      stdin: { contents: opening + CALLS, resolveDir: project },
      outfile: join(project, loader, "scripts/main.js"),
      publicPath: "/scripts",
      bundle: true,
      format: "esm",
      loader: { ".wasm": loader },
    });
    write(`${loader}/index.html`, PAGE.replace("main.js", "scripts/main.js"));
    assert.equal(await printedFrom(loader, t), PRINTED);
  });
}
