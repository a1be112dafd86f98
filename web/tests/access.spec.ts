// By keyboard, by touch, in the dark, and over a slow line.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import type { Locator } from "@playwright/test";

import { type Cell, expect, repositoryPath, test } from "./person";

test("the keyboard alone paints, undoes and chooses from the chart", async ({ person, page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = (control: Locator) =>
    expect(async () => {
      await press("Tab");
      expect(await control.evaluate((element) => element.matches(":focus"))).toBe(true);
    }).toPass({ intervals: [0], timeout: 30_000 });

  await person.beginWith(["S...G", ".....", "....."], 0, 4);
  await tabTo(person.map);
  await press("ArrowRight", "ArrowRight", "Space");
  await person.seesCost(6);
  await expect(page.getByText("Row 0, column 2: wall")).toBeVisible();
  await press("ArrowDown", "Space");
  await person.seesCost(8);
  await press("ControlOrMeta+z");
  await person.seesCost(6);
  await press("ControlOrMeta+Shift+z");
  await person.seesCost(8);

  await tabTo(person.button("1 break, cost 4"));
  await press("Enter");
  await person.seesCost(4);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true });

  test("one finger paints and drags, two zoom, and nothing overflows", async ({ person, page, context }) => {
    // Playwright itself can only tap.
    const browser = await context.newCDPSession(page);
    const swipe = async (from: Cell[], to: Cell[]) => {
      const fingers = (cells: Cell[]) => Promise.all(cells.map((cell) => person.pointOf(cell)));
      const [first, last] = [await fingers(from), await fingers(to)];
      await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: first });
      await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: last });
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };

    await person.beginWith(["S.....G", ".......", "......."], 0, 6);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expect(person.map).toBeInViewport();
    await person.radio("Strong wall").tap();
    await swipe([[0, 3]], [[1, 3]]);
    await person.seesCost(10);
    await swipe([[0, 6]], [[2, 6]]);
    await person.seesCost(8);

    const { size } = await person.camera();
    await swipe([[2, 2], [2, 4]], [[2, 1], [2, 5]]);
    await expect.poll(async () => (await person.camera()).size).toBeGreaterThan(size);
    expect(await person.drawing()).toEqual(["S..%...", "...%...", "......G"]);
  });
});

test("the page follows the system between light and dark", async ({ person, page }) => {
  const brightness = () =>
    page.locator("body").evaluate((body) => {
      const { backgroundColor, color } = getComputedStyle(body);
      const green = (colour: string) => Number(colour.match(/[\d.]+/g)![1]);
      return { ground: green(backgroundColor), text: green(color) };
    });
  await person.visit();
  const light = await brightness();
  expect(light.ground - light.text).toBeGreaterThan(150);
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await brightness();
  expect(dark.text - dark.ground).toBeGreaterThan(150);
});

test("the first load is under 500 kB gzipped", async ({ person, context }) => {
  const paths = new Set<string>();
  context.on("request", (request) => {
    const { protocol, pathname } = new URL(request.url());
    if (protocol === "http:") paths.add(pathname);
  });
  await person.visit("/index.html");
  expect([...paths].filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  const sizes = [...paths].map((path) => gzipSync(readFileSync(repositoryPath(`web/dist${path}`))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(500_000);
});
