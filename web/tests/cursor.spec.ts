// Which cell a click, a tap or a key reaches.
import { type Cell, expect, test } from "./person";

test("a click on a marker erases the cell under it, and leaves the marker", async ({ person }) => {
  await person.beginWith(["S..#G"], 1, 4);
  await person.drag([0, 4], [0, 3]);
  await person.seesAnswer("3 steps and 1 break");
  await person.paint("Open", [0, 3]);
  await person.seesAnswer("3 steps and 0 breaks");
});

test("a stroke draws no line across a zoom", async ({ person, page }) => {
  await person.beginWith(["S.........", "..........", ".........G"], 0, 11);
  const [first, last] = [await person.pointOf([1, 1]), await person.pointOf([1, 8])];
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  await page.keyboard.press("-");
  await page.keyboard.press("0");
  await page.keyboard.press("+");
  await page.mouse.move(last.x, last.y);
  await page.mouse.up();
  expect((await person.drawing()).join("").match(/#/g)).toHaveLength(2);
});

test("the keyboard's cursor follows a click, and stays in view", async ({ person, page }) => {
  const cell = page.locator("#cell");
  const seesCursor = () =>
    expect(async () => {
      const [row, col] = (await cell.innerText()).match(/\d+/g)!.map(Number);
      const [{ x, y }, box] = [await person.pointOf([row, col]), (await person.map.boundingBox())!];
      expect(Math.min(x - box.x, box.x + box.width - x, y - box.y, box.y + box.height - y)).toBeGreaterThan(0);
    }).toPass({ intervals: [50] });

  await person.beginWith(["S.G".padEnd(40, "."), ".".repeat(40)], 0, 2);
  await person.paint("Wall", [1, 37]);
  await page.keyboard.press("ArrowRight");
  await expect(cell).toContainText("Row 1, column 38: open");
  for (const key of "+++") await page.keyboard.press(key);
  await expect(cell).toContainText("Row 1, column 38");
  await seesCursor();

  await page.keyboard.press("8");
  for (let i = 0; i < 3; i++) await page.keyboard.press("Shift+ArrowLeft");
  await expect(cell).not.toContainText("column 38");
  await seesCursor();
});

test("what a tool or a rule does is said in words", async ({ person, page }) => {
  await person.visit();
  await person.radio("Mud").check();
  await expect(page.getByText("Mud costs 3 to cross")).toBeVisible();
  await person.map.press("3");
  await expect(page.getByText("A strong wall takes 2 breaks")).toBeVisible();
  await person.select("Moves").selectOption("king");
  await expect(page.getByText("What a diagonal step needs")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true });

  test("a tap paints beside a marker, and with Pan only reads", async ({ person, page }) => {
    const tap = async (cell: Cell) => {
      const { x, y } = await person.pointOf(cell);
      await page.touchscreen.tap(x, y);
    };
    const wide = (...rows: string[]) => rows.map((row) => row.padEnd(60, "."));
    await person.beginWith(wide(".S..G", ""), 0, 3);
    await tap([0, 2]);
    await tap([1, 4]);
    await expect(page.locator("#cell")).toContainText("Row 1, column 4: wall");

    await person.radio("Pan").tap();
    await tap([1, 1]);
    await expect(page.locator("#cell")).toContainText("Row 1, column 1: open");
    await expect(page.locator("#cell")).toHaveCSS("opacity", "1");
    await expect(page.locator("#cell")).toHaveAttribute("aria-live", "polite");
    expect(await person.drawing()).toEqual(wide(".S#.G", "....#"));
  });

  test("nothing scrolls sideways at 320 px, and a warning is in view", async ({ person, page }) => {
    const overflow = () =>
      page.evaluate(() => {
        const scrollers = [document.documentElement, ...document.querySelectorAll("dialog[open], #notices")];
        return Math.max(...scrollers.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth));
      });
    await person.visit();
    for (const view of await page.locator("input[name=view]").all()) {
      await view.dispatchEvent("click");
      await expect(person.answer).not.toHaveAttribute("aria-busy", "true");
      expect(await overflow(), await view.inputValue()).toBe(0);
    }
    await person.enter("Rows", 0);
    await expect(person.notices).toBeInViewport({ ratio: 1 });
    for (const name of ["Save map", "My maps", "Paste"]) {
      await person.button(name).click();
      await expect(person.dialog).toBeVisible();
      expect(await overflow(), name).toBe(0);
      await page.keyboard.press("Escape");
    }
    await person.pickMaps("swamp.txt");
    await expect(person.dialog).toBeVisible();
    expect(await overflow()).toBe(0);
  });
});
