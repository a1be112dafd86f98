// Runs the manual's examples. A comment behind a `console.log` is what that line prints.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "./support.js";

for (const path of ["docs/web.md", "web/package/README.md"]) {
  test(`the examples of ${path} print what their comments show`, () => {
    runExamples(readFileSync(join(root, path), "utf8"));
  });
}

function runExamples(manual) {
  const examples = Array.from(manual.matchAll(/```js\n(.*?)```/gs), ([, example]) => example);
  assert.ok(examples.length > 0);
  for (const example of examples) {
    const shown = [...example.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)].map(([, line]) => line);
    // Within its own folder, a package can be imported by its name.
    const cwd = new URL("../../pkg", import.meta.url);
    const printed = execFileSync(process.execPath, ["--input-type=module"], { input: example, cwd, encoding: "utf8" });
    assert.deepEqual(printed.trimEnd().split("\n"), shown);
  }
}
