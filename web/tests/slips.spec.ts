// No slip of the hand, other tab or second reading changes a map without a word.
import { drop, mapNames, rowOf } from "./files";
import { expect, Person, test } from "./person";

test("a double click in a dialog paints nothing beneath it", async ({ person }) => {
  const rows = ["S" + ".".repeat(29), ...Array<string>(18).fill(".".repeat(30)), ".".repeat(29) + "G"];
  await person.beginWith(rows, 0, 48);
  for (const target of [rowOf(person, "drawing.txt").locator("img"), person.button("Open"), person.button("New")]) {
    await person.button("My maps").click();
    await target.dblclick({ delay: 50 });
    await expect(person.dialog).toBeHidden();
    await expect(person.button("Undo")).toBeDisabled();
  }
  await person.button("Save map").click();
  await person.button("Done").dblclick({ delay: 50 });
  await expect(person.button("Undo")).toBeDisabled();
});

test("a stroke in one tab leaves the other its settings, its undo and its zoom", async ({ person, context }) => {
  await person.beginWith(["S....G"], 0, 5);
  await mapNames(person);
  const second = new Person(await context.newPage());
  await second.visit();
  await second.paint("Mud", [0, 1]);
  await person.seesCost(7);
  await second.enter("Budget", 4);
  await second.button("Zoom in").click();
  const camera = await second.camera();
  await person.paint("Mud", [0, 2]);
  await second.seesCost(9);
  expect(await second.camera()).toEqual(camera);
  await second.button("Undo").click();
  await second.button("Undo").click();
  await person.seesCost(5);
  await person.paint("Mud", [0, 3]);
  await second.seesCost(7);
  await second.page.reload();
  await expect(second.budget).toHaveValue("4");
  await expect(person.budget).toHaveValue("0");
});

test("the wheel steps no box, and a crop of drawn cells asks first", async ({ person, page }) => {
  await person.beginWith(["S.G", "..#"], 0, 2);
  const rows = page.getByRole("spinbutton", { name: "Rows" });
  await rows.click({ position: { x: 8, y: 8 } });
  await page.mouse.wheel(0, 120);
  await expect(rows).not.toBeFocused();
  await person.enter("Rows", 1);
  await person.button("Keep the size").click();
  await expect(rows).toHaveValue("2");
  await person.enter("Rows", 1);
  await person.button("Crop").click();
  expect(await person.drawing()).toEqual(["S.G"]);
});

test("single starts and goals are added, moved and removed, by keyboard too", async ({ person, page }) => {
  await person.beginWith(["S....G", "S....."], 0, 5);
  await person.paint("Start", [1, 2]);
  await person.paint("Start", [0, 0]);
  expect(await person.drawing()).toEqual([".....G", "S.S..."]);
  await person.paint("Goal", [0, 5]);
  await expect(person.notices).toContainText("A map needs one goal");
  await person.map.focus();
  for (const key of ["ArrowDown", "Space", "ArrowUp"]) await page.keyboard.press(key);
  await page.keyboard.down("Space");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.up("Space");
  expect(await person.drawing()).toEqual(["....G.", "S.S..G"]);
  await person.map.press("Space");
  expect(await person.drawing()).toEqual(["......", "S.S..G"]);
});

test("a new rule for a start wins over a start that was dragged", async ({ person }) => {
  await person.visit();
  await person.pick("pond.txt", "S..p.G");
  await person.button("Open").click();
  await person.seesCost(5);
  await person.drag([0, 0], [0, 1]);
  await person.button("Read pond.txt again…").click();
  await person.select("Kind").selectOption("Start");
  await person.button("Open").click();
  await person.seesCost(2);
});

test("another level keeps the chosen layers and not the dragged ends, and lists only its own names", async ({ person }) => {
  const layer = (__identifier: string, intGridCsv: number[]) => {
    return { __identifier, __type: "IntGrid", __cWid: 5, __cHei: 1, __gridSize: 16, intGridCsv };
  };
  const level = (identifier: string, wall: number) => {
    return { identifier, layerInstances: [layer("Walls", [0, wall, 0, 0, 0]), layer("Decor", [0, 0, 0, 1, 0])] };
  };
  const levels = [level("Hall", 1), level("Roof", 7)];
  await person.visit();
  await person.pick("world.ldtk", JSON.stringify({ jsonVersion: "1.5.3", defs: { layers: [] }, levels }));
  await expect(person.button("1")).toBeVisible();
  await expect(person.button("7")).toBeHidden();
  await person.button("Open").click();
  await person.dialog.getByRole("checkbox", { name: "Walls" }).check();
  await person.button("Open").click();
  await person.seesCost(4);
  await person.drag([0, 4], [0, 2]);
  await person.button("Read world.ldtk again…").click();
  await person.radio("Roof").check();
  await expect(person.button("7")).toBeVisible();
  await expect(person.dialog.getByRole("checkbox", { name: "Walls" })).toBeChecked();
  await drop(person.dialog, { "rules.txt": "7=open,cost=5" });
  await expect(person.dialog).toContainText("Using the rules of rules.txt");
  await person.button("Open").click();
  await person.seesCost(8);

  await person.button("Read world.ldtk again…").click();
  await person.button("Remove the legend").click();
  await person.button("Open").click();
  await person.seesCost(4);
});

test("the page starts without storage, and names the map at risk", async ({ person, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  await person.beginWith(["S.G"], 0, 2);
  await expect(person.notices).toContainText("would lose this work on drawing.txt");
});

for (const isGiven of [false, true]) {
  test(`My maps says if lasting storage is ${isGiven ? "given" : "refused"}`, async ({ person, page }) => {
    await page.addInitScript((answer) => (navigator.storage.persist = () => Promise.resolve(answer)), isGiven);
    await person.visit();
    await person.button("My maps").click();
    await expect(person.dialog.getByText("seven days")).toHaveCount(isGiven ? 0 : 1);
  });
}

test("the same link or an untouched example adds no copy, and the map's name is shown", async ({ person, page }) => {
  await person.beginWith(["S..G"], 0, 3);
  const link = await person.copyLink();
  for (let round = 0; round < 2; round++) {
    await person.select("Example").selectOption("Maze");
    await expect(page.locator("#map-name")).toHaveText("Maze");
    await person.paste(link.replace(/.{20}$/, "\n$&"));
    await expect(page).toHaveTitle("Map from a link – wallbreak");
  }
  await person.paint("Mud", [0, 1]);
  await person.paste(link);
  await person.seesCost(3);
  expect(await mapNames(person)).toEqual(["Map from a link", "Map from a link (2)", "Maze", "drawing.txt"]);
});

test("a damaged link leaves the address, a warning goes with its cause, and a folder is named", async ({ person, page }) => {
  await person.visit("/#ma");
  await expect(person.notices).toContainText("This link is damaged");
  await expect(page).toHaveURL("/");
  await person.button("Dismiss").click();
  await person.enter("Budget", -1);
  await expect(person.notices).toContainText("must be a whole number");
  await person.enter("Budget", 3);
  await expect(person.notices).toBeEmpty();
  await page.evaluate(() => (DataTransferItem.prototype.webkitGetAsEntry = () => ({ isDirectory: true, name: "levels" }) as never));
  await drop(person.map, { levels: "" });
  await expect(person.notices).toContainText("levels is a folder");
});

test("a new paste replaces the one that failed", async ({ person, page }) => {
  await person.visit();
  await person.button("Paste").click();
  await person.dialog.getByRole("textbox").fill("3 4\n0110");
  await person.button("Open").click();
  await expect(person.notices).toContainText("Could not open");
  await person.button("Paste").click();
  await page.keyboard.insertText("S.G");
  await expect(person.dialog.getByRole("textbox")).toHaveValue("S.G");
});
