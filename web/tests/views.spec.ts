// What each view says and marks, checked against the tool.
import type { Chokepoints, Pos, Reinforcement, Shortcuts } from "wallbreak";

import { palette, textsOf } from "./panel";
import { type Cell, expect, type Person, runTool, test } from "./person";

const VIEWS = ["Route", "Shortcuts", "Distances", "Zones", "Corridor", "Chokepoints", "Reinforce"];
const YARD = ["S..X.....", "...#.###.", ".X.X.#.#.", ".X.#...#G", ".....X.X."];
const YARD_COST = 13;

type Table = (number | null)[][];

function askTool<Answer>(rows: string[], ...words: string[]): Answer {
  return runTool(words, { input: Buffer.from(rows.join("\n")) }) as Answer;
}

function place({ row, col }: Pos): string {
  return `${row},${col}`;
}

/** Points at each cell, and expects the words for its entry in the tool's table. */
async function readsTable(person: Person, table: Table, words: (value: number | null) => string): Promise<void> {
  for (const [row, col] of [[0, 3], [1, 3], [2, 6], [4, 0]] as Cell[]) {
    const { x, y } = await person.pointOf([row, col]);
    await person.page.mouse.move(x, y);
    await expect(person.page.locator("#cell")).toHaveText(new RegExp(`^Row ${row}, column ${col}: .*; ${words(table[row][col])}$`));
  }
}

test("each view has its own headline, a sentence with the budget, and a key", async ({ person, page }) => {
  await person.beginWith(["S.#.G", "X...X"], 1, 4);
  const seen: Record<string, string[]> = {};
  for (const view of VIEWS) {
    await person.radio(view).check();
    await person.seesAnswer("with a budget of 1 break");
    seen[view] = await textsOf(page, "#headline, #key li");
    expect(seen[view].splice(-2)).toEqual(["Start", "Goal"]);
    await expect(page.getByRole("spinbutton", { name: "Within" })).toHaveCount(view === "Corridor" ? 1 : 0);
    await expect(page.getByRole("spinbutton", { name: "Margin" })).toHaveCount(view === "Reinforce" ? 1 : 0);
  }
  expect(seen).toEqual({
    Route: ["Cost 4", "Route", "Broken wall"],
    Shortcuts: ["1 shortcut", "Cost 4 to 6", "Shortcut"],
    Distances: ["8 cells in reach", "Cost 0 to 4", "Darker: a wall", "Out of reach"],
    Zones: ["1 zone", "0 breaks", "Out of reach"],
    Corridor: ["5 cells to use", "Cost 4", "Wall on such a route"],
    Chokepoints: ["3 chokepoints", "Leaves no route", "Forces a detour", "Adds 2 to 0"],
    Reinforce: ["2 new walls", "Wall to build"],
  });
});

test("shortcuts obey the budget", async ({ person, page }) => {
  await person.beginWith(["S..G", ".X#.", ".X..", "...."], 1, 3);
  await person.paint("Strong wall", [0, 1]);
  await person.radio("Shortcuts").check();
  await person.seesAnswer("No wall, broken alone with a budget of 1 break, beats the cost of 9 without a break.");
  await person.enter("Budget", 2);
  await person.seesAnswer("1 shortcut");
  expect(await textsOf(page, "#entries button")).toEqual(["0,1 cost 3, saves 6, takes 2 breaks"]);

  await person.radio("Route").check();
  await person.beginWith(YARD, 1, YARD_COST);
  await person.radio("Shortcuts").check();
  const { shortcuts } = askTool<Shortcuts>(YARD, "shortcuts", "-k", "1");
  await person.seesAnswer(`${shortcuts.length} shortcuts`);
  const entries = shortcuts.map(({ wall, cost, saves }) => `${place(wall)} cost ${cost}, saves ${saves}`);
  expect(await textsOf(page, "#entries button")).toEqual(entries);
});

test("zones and the corridor are the tool's", async ({ person, page }) => {
  const colours = await palette();
  const rows = YARD.with(4, "...#.X.X.");
  await person.beginWith(rows, 1, YARD_COST);
  await person.radio("Zones").check();
  await person.seesAnswer("2 zones");
  const { zones } = askTool<{ zones: Table }>(rows, "zones", "-k", "1");
  await readsTable(person, zones, (breaks) => (breaks === null ? "out of reach" : `needs ${breaks} breaks?`));
  expect([await person.colourOf([0, 1]), await person.colourOf([0, 5])]).toEqual([colours.heat[0], colours.heat[255]]);

  await person.radio("Corridor").check();
  for (const within of ["0", "4", "any"]) {
    if (within === "any") await page.getByRole("checkbox", { name: "Any cost" }).check();
    else await person.enter("Within", Number(within));
    const { corridor } = askTool<{ corridor: Table }>(rows, "corridor", "-k", "1", "--within", within);
    await person.seesAnswer(`${corridor.flat().filter((cost) => cost !== null).length} cells`);
    await readsTable(person, corridor, (cost) => (cost === null ? "outside the corridor" : `.* costs ${cost}`));
  }
  expect(await person.colourOf([1, 3])).toEqual(colours.broken);
  await person.enter("Budget", 0);
  await person.seesAnswer("No route: needs 1 break, the budget is 0");
});

test("chokepoints are the tool's, and choosing one marks its cell", async ({ person, page }) => {
  const rows = ["S...G", "X...X"];
  await person.beginWith(rows, 0, 4);
  await person.radio("Chokepoints").check();
  await person.seesAnswer("3 chokepoints");
  const entries = askTool<Chokepoints>(rows, "chokepoints", "-k", "0").chokepoints.map(
    ({ cell, cost, adds }) => `${place(cell)} ${cost === null ? "leaves no route" : `adds ${adds}, for a cost of ${cost}`}`,
  );
  expect(await textsOf(page, "#entries button")).toEqual(entries);

  const { route, open } = await palette();
  expect(await person.colourOf([1, 2])).toEqual(open);
  await person.button(entries[2]).click();
  await expect(person.button(entries[2])).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("#cell")).toHaveText("Row 0, column 2: open; made solid it adds 2, for a cost of 6");
  // The ring passes through the middle of the cell below.
  expect(await person.colourOf([1, 2])).toEqual(route);
});

test("reinforce names the tool's walls, and builds them as one step", async ({ person, page }) => {
  await person.beginWith(YARD, 1, YARD_COST);
  await person.radio("Reinforce").check();
  await person.enter("Margin", 1);
  const { walls } = askTool<Reinforcement>(YARD, "reinforce", "-k", "1", "--margin", "1");
  await person.seesAnswer(`${walls.length} new walls`);
  expect(await textsOf(page, "#entries b")).toEqual(walls.map(place));
  const first: Cell = [walls[0].row, walls[0].col];
  expect(await person.colourOf(first)).toEqual((await palette()).newWall);

  await person.paint("Mud", first);
  await person.button("Build these walls").click();
  await person.seesAnswer("No walls needed");
  await expect(person.button("Build these walls")).toBeDisabled();
  const { x, y } = await person.pointOf(first);
  await page.mouse.move(x, y);
  await expect(page.locator("#cell")).toContainText("wall, costs 3 to enter");
  await person.button("Undo").click();
  await person.seesAnswer(`${walls.length} new walls`);

  await page.getByRole("checkbox", { name: "No limit" }).check();
  await person.seesAnswer("No defence");
});

test("each of the designer's views has an example", async ({ person, page }) => {
  await person.visit();
  for (const [example, view, headline] of [
    ["Bomb zones", "Zones", "4 zones"],
    ["Weak points", "Corridor", "cells to use"],
    ["Tower sites", "Chokepoints", "chokepoints"],
    ["Base defence", "Reinforce", "6 new walls"],
  ]) {
    await person.select("Example").selectOption(example);
    await person.seesAnswer(headline);
    await expect(person.radio(view)).toBeChecked();
    await expect(page.locator("#entries button").nth(2)).toBeVisible();
  }
});

test("the saved picture has the headline, the sentence, the whole map and the key", async ({ person, page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      document.body.dataset.drawn = `${document.body.dataset.drawn ?? ""} ${text.trim()}`;
      fillText.call(this, text, x, y);
    };
  });
  await person.beginWith(["S.#.G"], 1, 4);
  for (let i = 0; i < 3; i++) await person.button("Zoom in").click();
  const png = await person.save("Save picture");
  const words = await textsOf(page, "#headline, #detail, #key li");
  await expect(page.locator("body")).toHaveAttribute("data-drawn", ` ${words.join(" ")} Wall`);

  // Some row of pixels crosses the middles of the five cells, which are 32 wide after a margin of 20.
  const rows = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
    context.drawImage(image, 0, 0);
    const colourAt = (col: number, y: number) => [...context.getImageData(36 + 32 * col, y, 1, 1).data.slice(0, 3)];
    return Array.from({ length: image.height }, (_, y) => [0, 1, 2, 3, 4].map((col) => colourAt(col, y)));
  }, [...png]);
  const { start, route, broken, goal } = await palette();
  expect(rows).toContainEqual([start, route, broken, route, goal]);
});

test("nothing is told only by a tooltip", async ({ person, page }) => {
  await person.visit();
  const titles = await page.locator("[title]").evaluateAll((all: HTMLElement[]) =>
    // The title of a button with an icon only repeats its name.
    all.filter(({ title, ariaLabel }) => title !== ariaLabel).map(({ title }) => title),
  );
  expect(titles).toEqual([]);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true });

  test("every view fits, a tap reads a cell, and an entry brings the map into view", async ({ person, page }) => {
    await person.beginWith(YARD, 1, YARD_COST);
    for (const view of VIEWS) {
      await person.radio(view).tap();
      await person.seesAnswer("budget");
      expect(await page.locator(".panel").evaluate((panel) => panel.scrollWidth)).toBeLessThanOrEqual(320);
    }
    await page.locator("#entries button").last().tap();
    await expect(person.map).toBeInViewport({ ratio: 0.99 });

    await person.radio("Distances").tap();
    await person.radio("Pan").tap();
    const { x, y } = await person.pointOf([1, 3]);
    await page.touchscreen.tap(x, y);
    await expect(page.locator("#cell")).toHaveText("Row 1, column 3: wall; distance 4");
    await expect(page.locator("#cell")).toHaveCSS("opacity", "1");
  });
});
