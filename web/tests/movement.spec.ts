// Links, fences, hexagons, wide walkers, each start, and the Check view.
import { textsOf } from "./panel";
import { expect, test } from "./person";

test("links and fences are drawn, undone and removed, and outlive a reload", async ({ person, page }) => {
  await person.beginWith(["S.....G"], 0, 6);
  await expect(person.radio("Link")).toBeHidden();
  await person.button("More tools").click();
  await person.paint("Link", [0, 0], [0, 4]);
  await person.seesCost(3);
  await person.paint("Fence", [0, 5]);
  await person.drag([0, 4]);
  await person.seesAnswer("No route");
  await person.button("Undo").click();
  await page.getByRole("checkbox", { name: "One way" }).check();
  await person.drag([0, 5], [0, 4]);
  await person.drag([0, 1], [0, 3]);
  await expect(person.notices).toContainText("share an edge");
  await page.reload();
  await person.seesCost(3);
  expect(await textsOf(page, "#key li")).toEqual(expect.arrayContaining(["Link", "Fence"]));
  await person.map.press("9");
  await person.drag([0, 4], [0, 0]);
  await person.seesCost(6);
});

test("a click paints the hexagon under it, and the walker has a size", async ({ person, page }) => {
  await person.beginWith(["S...", "....", "..G.", "...."], 0, 4);
  await person.select("Moves").selectOption("hex-odd-r");
  await person.seesCost(3);
  const [{ x, y }, { size }] = [await person.pointOf([1, 2]), await person.camera()];
  await page.mouse.click(x - 0.35 * size, y);
  expect(await person.drawing()).toEqual(["S...", ".#..", "..G.", "...."]);
  await person.select("Moves").selectOption("four");
  await person.enter("Walker size", 3);
  await person.seesAnswer("No route");
});

test("chokepoints go by each start, and leave out what takes no building", async ({ person, page }) => {
  await person.beginWith(["S..G..S"], 0, 3);
  await person.radio("Chokepoints").check();
  await person.seesAnswer("No chokepoints");
  await page.getByRole("checkbox", { name: "Each start" }).check();
  await person.seesAnswer("4 chokepoints");
  await person.button("More tools").click();
  await person.paint("No building", [0, 1], [0, 2]);
  await person.seesAnswer("2 chokepoints");
  await person.drag([0, 2]);
  await person.seesAnswer("3 chokepoints");
  await person.select("Example").selectOption("Two spawns");
  await person.seesAnswer("for some start");
});

test("a level with keys opens in the Check view, with its order", async ({ person, page }) => {
  await person.visit();
  await person.pickMaps("vault.tmx", "vault.legend");
  await person.seesAnswer("1 goal in reach");
  await expect(page.locator("#entries")).toContainText("take red");
  await expect(page.locator("#entries")).toContainText("Exit: in reach with 0 breaks");
  await person.button("Read vault.tmx again…").click();
  await person.button("RedKey").click();
  await person.dialog.getByLabel("Also").fill("gives=red, needs=blue");
  await person.button("Open").click();
  await person.seesAnswer("1 of 1 goal failed");
  await person.select("Example").selectOption("Keys, doors");
  await person.seesAnswer("The numbers lead to the goal");
});

test("mud and strong walls show under an answer, and an empty answer gives its cause", async ({ person }) => {
  await person.beginWith(["#.#..", ".S..G", "....."], 2, 3);
  for (const view of ["Zones", "Distances"]) {
    await person.radio(view).check();
    await person.paint("Open", [2, 1]);
    await person.seesAnswer("from the start");
    const open = await person.colourOf([2, 1]);
    await person.paint("Mud", [2, 1]);
    await expect(person.page.locator("#key")).toContainText("Paler: mud");
    expect(await person.colourOf([2, 1])).not.toEqual(open);
  }
  await person.enter("Budget", 0);
  await person.radio("Shortcuts").check();
  await person.seesAnswer("A budget of 0 breaks no wall");
  await person.drag([1, 1], [0, 1]);
  await person.radio("Reinforce").check();
  await person.seesAnswer("They wall in a start");
  await person.enter("Margin", 9);
  await person.seesAnswer("try a smaller one");
  await person.paint("Solid", [0, 1]);
  await person.radio("Zones").check();
  await person.seesAnswer("The start is on a solid cell");
});

test("a phone shows the answer with the map, upright and sideways", async ({ person, page }) => {
  await person.visit();
  await person.paste("4 4\n0111\n1111\n1111\n1110");
  await expect(page.locator("#judge")).toContainText("-1");
  for (const [width, height] of [[390, 664], [844, 340]]) {
    await page.setViewportSize({ width, height });
    for (const id of ["#detail", "#judge"]) await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
    await expect(person.map).toBeInViewport({ ratio: 0.7 });
    expect((await person.map.boundingBox())!.height).toBeGreaterThan(260);
  }
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 664 } });

  test("a small marker is grabbed from beside it", async ({ person, page }) => {
    await person.beginWith(["S" + ".".repeat(58) + "G"], 0, 59);
    const [from, to] = [await person.pointOf([0, 0]), await person.pointOf([0, 30])];
    const browser = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: (typeof from)[]) =>
      browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: from.x + 12, y: from.y });
    await touch("touchMove", to);
    await touch("touchEnd");
    await person.seesCost(29);
  });
});
