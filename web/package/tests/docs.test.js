// Runs the manual's example. A comment behind a `console.log` is what that line prints.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("the manual's example prints what its comments show", () => {
  const manual = readFileSync(new URL("../../../docs/web.md", import.meta.url), "utf8");
  const [, example] = /```js\n(.*?)```/s.exec(manual);
  const shown = [...example.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)].map(([, line]) => line);
  // Within its own folder, a package can be imported by its name.
  const cwd = new URL("../../pkg", import.meta.url);
  const printed = execFileSync(process.execPath, ["--input-type=module"], { input: example, cwd, encoding: "utf8" });
  assert.deepEqual(printed.trimEnd().split("\n"), shown);
});
