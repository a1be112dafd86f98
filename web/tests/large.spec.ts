// A map of 1000 x 1000 cells.
import { expect, test } from "./person";

/** Walls are cheap and ground is dear, so nearly every break buys something: a very long search. */
function hardMap(): { map: string; legend: string } {
  let seed = 1;
  const symbol = () => "abcd#"[((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % 5];
  const rows = Array.from({ length: 1000 }, () => Array.from({ length: 1000 }, symbol).join(""));
  rows[0] = `S.${rows[0].slice(2)}`;
  const legend = ["a=open,cost=20", "b=open,cost=50", "c=open,cost=90", "d=wall,cost=7"].join("\n");
  return { map: ["1000 1000 600", ...rows].join("\n"), legend };
}

test("a newer edit cancels a long search, during which the map pans and zooms", async ({ person, page }) => {
  const { map, legend } = hardMap();
  await person.visit();
  expect(page.workers()).toHaveLength(1);
  const [searcher] = page.workers();
  await person.pickAll({ "hard.txt": map, "hard.legend": legend });
  await expect(page.getByRole("spinbutton", { name: "Rows" })).toHaveValue("1000");

  const fitted = await person.camera();
  await person.button("Zoom in").click();
  const zoomed = await person.camera();
  expect(zoomed.size).toBeGreaterThan(fitted.size);
  await person.paint("Pan", [500, 500], [500, 600]);
  expect((await person.camera()).left - zoomed.left).toBeCloseTo(100 * zoomed.size, -1);
  await person.button("Fit").click();
  expect(await person.camera()).toEqual(fitted);
  await expect(person.answer).toHaveAttribute("aria-busy", "true");

  // Cells are too small to click, so the keyboard puts the goal beside the start.
  await person.radio("Goal").check();
  await person.map.press("ArrowRight");
  await person.map.press("Space");
  await person.seesCost(1);
  await expect.poll(() => page.workers().includes(searcher)).toBe(false);
});

test("the wheel zooms in on one cell, which can then be painted", async ({ person, page }) => {
  await person.beginWith(["S.G"], 0, 2);
  await person.enter("Rows", 1000);
  await person.enter("Columns", 1000);
  const { x, y } = await person.pointOf([0, 1]);
  await page.mouse.move(x, y);
  await expect(async () => {
    await page.mouse.wheel(0, -200);
    expect((await person.camera()).size).toBeGreaterThan(12);
  }).toPass({ intervals: [0] });
  await person.paint("Wall", [0, 1]);
  await person.seesCost(4);
});
