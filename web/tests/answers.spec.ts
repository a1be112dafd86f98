// The budget, the rules and the views.
import { palette } from "./panel";
import { expect, test } from "./person";

const BOMBS = [".G##S", ".#.#.", "....."];

test("the budget and the chart choose the route", async ({ person, page }) => {
  await person.beginWith(BOMBS, 1, 7);
  const bars = page.getByRole("button", { name: /breaks?, cost/ });
  await expect(bars).toHaveCount(3);
  await expect(person.button("1 break, cost 7")).toHaveAttribute("aria-pressed", "true");

  await person.button("2 breaks, cost 3").click();
  await person.seesCost(3);
  await expect(person.budget).toHaveValue("2");

  await person.enter("Budget", 0);
  await person.seesCost(9);
  await expect(person.button("0 breaks, cost 9")).toHaveAttribute("aria-pressed", "true");
  await person.button("One more").click();
  await person.seesCost(7);
  await page.getByRole("checkbox", { name: "No limit" }).check();
  await person.seesCost(3);
});

test("moves and corner rules change the route", async ({ person }) => {
  await person.beginWith(["SX.", "...", "..G"], 0, 4);
  await person.select("Moves").selectOption("octile");
  await person.seesAnswer("Cost 3.41");
  await person.select("Moves").selectOption("king");
  await person.seesCost(3);
  await person.select("Corners").selectOption("one-open");
  await person.seesCost(2);
});

test("each view is drawn in the colours of the tool's pictures", async ({ person }) => {
  const colours = await palette();
  await person.beginWith(BOMBS, 1, 7);
  expect(await person.colourOf([0, 4])).toEqual(colours.start);
  expect(await person.colourOf([0, 1])).toEqual(colours.goal);
  expect(await person.colourOf([2, 3])).toEqual(colours.route);
  expect(await person.colourOf([0, 2])).toEqual(colours.broken);
  expect(await person.colourOf([0, 3])).toEqual(colours.wall);
  expect(await person.colourOf([2, 0])).toEqual(colours.open);

  await person.radio("Shortcuts").check();
  await person.seesAnswer("2 shortcuts");
  expect(await person.colourOf([0, 2])).toEqual(colours.heat[0]);
  expect(await person.colourOf([2, 3])).toEqual(colours.open);

  await person.radio("Distances").check();
  await person.enter("Budget", 0);
  await person.seesAnswer("11 cells in reach");
  expect(colours.heat).toContainEqual(await person.colourOf([2, 3]));
  expect(await person.colourOf([0, 2])).toEqual(colours.wall);
});

test("no route says why", async ({ person }) => {
  await person.beginWith(["S###G"], 3, 4);
  await person.enter("Budget", 1);
  await person.seesAnswer("No route");
  await person.seesAnswer("No route: needs 3 breaks, the budget is 1");
  await expect(person.button("3 breaks, cost 4")).toBeVisible();
  await person.paint("Solid", [0, 2]);
  await person.seesAnswer(/solid/i);
});

test("every bar of a crowded chart keeps both its numbers, clear of the next", async ({ person, page }) => {
  // Each of the 30 walls saves a detour of 40 steps.
  const rows = ["#...", ...Array(19).fill("X.X."), "..X."].map((tooth) => `.${tooth.repeat(30)}`);
  rows[0] = `S${rows[0].slice(1, -1)}G`;
  await person.beginWith(rows, 0, 1320);
  await expect(page.getByRole("group", { name: "Least cost for each number of breaks (16 of 31)" })).toBeVisible();
  for (const part of [".bar .cost", ".bar .breaks"]) {
    const labels = await page.locator(part).evaluateAll((spans) =>
      spans.map((span) => {
        const range = new Range();
        range.selectNodeContents(span);
        const { left, right } = range.getBoundingClientRect();
        return { left, right, colour: getComputedStyle(span).color };
      }),
    );
    expect(labels).toHaveLength(16);
    labels.forEach(({ left, right, colour }, i) => {
      expect(colour).toMatch(/^rgb\(/);
      expect(right).toBeGreaterThan(left);
      expect(right).toBeLessThanOrEqual(labels[i + 1]?.left ?? Infinity);
    });
  }
});
