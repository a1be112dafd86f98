// Large maps and long searches.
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

test("an answer that is out of date looks so, and its walls cannot be built", async ({ person, page }) => {
  // A request that never reaches the worker stands for a search of any length.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (!document.body.dataset.slow) postMessage.call(this, request);
    };
  });
  const slow = (on: boolean) => page.evaluate((value) => void (document.body.dataset.slow = value), on ? "yes" : "");
  const opacity = (id: string) => expect(page.locator(id)).toHaveCSS("opacity", "0.4");
  const label = page.getByText("Out of date");

  await person.beginWith(["S...G", "....."], 0, 4);
  for (const [view, marked, parts] of [
    ["Route", [0, 2], ["#headline", "#chart"]],
    ["Distances", [0, 2], ["#headline", "#key"]],
    ["Reinforce", [0, 1], ["#headline", "#list"]],
  ] as const) {
    await person.radio(view).check();
    await person.seesAnswer("budget");
    const fresh = await person.colourOf([...marked]);
    await slow(true);
    await person.paint("Mud", [1, 3]);
    await expect(person.button("Build these walls").and(page.locator(":enabled"))).toHaveCount(0);
    await expect(label).toBeVisible();
    for (const part of parts) await opacity(part);
    expect(await person.colourOf([...marked])).not.toEqual(fresh);

    await slow(false);
    await person.button("Undo").click();
    await person.seesAnswer("budget");
    await expect(label).toBeHidden();
    expect(await person.colourOf([...marked])).toEqual(fresh);
  }
});

test("a long list is cut short, and its entry zooms in on the cell", async ({ person, page }) => {
  await person.beginWith([`S${".".repeat(998)}G`], 0, 999);
  await person.radio("Chokepoints").check();
  await person.seesAnswer("998 chokepoints");
  await expect(page.getByRole("group", { name: "(10 of 998)" }).getByRole("button")).toHaveCount(10);
  await person.button("0,7 leaves no route").click();
  const [{ x }, box] = [await person.pointOf([0, 7]), (await person.map.boundingBox())!];
  expect((await person.camera()).size).toBeGreaterThanOrEqual(8);
  expect(Math.abs(x - box.x - box.width / 2)).toBeLessThan(box.width / 2);
});
