// The page's main path, in a second browser. Playwright cannot drive Firefox ESR, so Puppeteer does.
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";

import { firefoxOptions } from "../browsers.js";

test("Firefox answers, opens a pasted map, paints, and keeps it over a reload", async ({ baseURL }) => {
  await using browser = await launch({ browser: "firefox", ...firefoxOptions() });
  const page = await browser.newPage();
  const faults: unknown[] = [];
  page.on("pageerror", (error) => faults.push(error));
  const answer = () => page.$eval("#answer", ({ ariaBusy, textContent }) => (ariaBusy === "true" ? "" : textContent));
  const seesAnswer = (words: RegExp) => expect.poll(answer).toMatch(words);

  await page.goto(baseURL!);
  await seesAnswer(/Cost \d+/);

  // The clipboard may be written only just after a click.
  await page.click("input[value=wall]");
  await page.evaluate(() => navigator.clipboard.writeText("2 4 0\nS..G\n...."));
  const modifier = process.platform === "darwin" ? "Meta" : "Control";
  await page.keyboard.down(modifier);
  await page.keyboard.press("v");
  await page.keyboard.up(modifier);
  await seesAnswer(/Cost 3\b/);

  const besideStart = await page.$eval("canvas#map", (canvas) => {
    const [size, left, top] = ["cellSize", "left", "top"].map((name) => Number(canvas.dataset[name]));
    return { x: left + 1.5 * size, y: top + 0.5 * size };
  });
  await page.click("#map", { offset: besideStart });
  await seesAnswer(/Cost 5\b/);

  await page.reload();
  await seesAnswer(/Cost 5\b/);
  expect(faults).toEqual([]);
});
