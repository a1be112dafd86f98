// Maps come in by drop, pick and paste, and the page asks where a file leaves a choice.
import { readFileSync } from "node:fs";

import { expect, repositoryPath, test } from "./person";

const MAZE = ["+  +--+--+", "|     |  |", "+--+  +  +", "|        |", "+--+--+  +"].join("\n");

function ldtkProject(levels: Record<string, number[]>): string {
  const level = ([identifier, intGridCsv]: [string, number[]]) => ({
    identifier,
    layerInstances: [
      { __identifier: "Walls", __type: "IntGrid", __cWid: intGridCsv.length, __cHei: 1, __gridSize: 16, intGridCsv },
    ],
  });
  return JSON.stringify({ jsonVersion: "1.5.3", defs: { layers: [] }, levels: Object.entries(levels).map(level) });
}

test("a map can be picked, pasted or dropped, and undo brings back the one before", async ({ person, page }) => {
  await person.beginWith(["S#.G"], 1, 3);

  await person.paste("grid = [[0,1,1,0],[1,1,0,0],[0,0,0,0]], k = 2");
  await person.seesCost(5);
  await expect(person.budget).toHaveValue("2");

  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "dungeon.txt"));
    return data;
  }, readFileSync(repositoryPath("maps/dungeon.txt"), "utf8"));
  await person.map.dispatchEvent("drop", { dataTransfer });
  await person.seesCost(42);

  await person.button("Undo").click();
  await person.seesCost(5);
});

test("a Tiled map asks for its layer", async ({ person }) => {
  await person.visit();
  await person.pickMaps("keep.tmx", "keep.legend");
  await expect(person.dialog.getByRole("group", { name: "Layers" }).locator("label")).toHaveText(["Floor", "Walls"]);
  await expect(person.dialog).not.toContainText("--");
  await person.dialog.getByRole("checkbox", { name: "Walls" }).check();
  await person.button("Open").click();
  await expect(person.button("0 breaks, cost 50")).toBeVisible();
  await expect(person.button("1 break, cost 32")).toBeVisible();
});

test("an LDtk project asks for its level", async ({ person }) => {
  await person.visit();
  await person.pick("world.ldtk", ldtkProject({ Hall: [0, 0], Roof: [0, 1, 0, 0, 0] }));
  await person.dialog.getByRole("radio", { name: "Roof" }).check();
  await person.button("Open").click();
  await person.seesCost(4);
  expect(await person.drawing()).toEqual(["S#..G"]);
});

test("a drawn maze is offered the maze reading", async ({ person }) => {
  await person.visit();
  await person.paste(MAZE);
  await expect(person.button("Read as a maze")).toBeVisible();
  await expect(person.dialog).not.toContainText("--maze");
  await person.button("Read as a maze").click();
  await person.seesCost(8);
  expect(await person.drawing()).toEqual(["#S#####", "#...#.#", "###.#.#", "#.....#", "#####G#"]);
});

test("each unknown symbol is asked about", async ({ person }) => {
  await person.visit();
  await person.pickMaps("swamp.txt");
  const rules = person.dialog.getByRole("group", { name: "Rule", exact: true });
  await expect(rules.getByLabel("Symbol")).toHaveValue("~");
  await expect(person.dialog).not.toContainText("--");
  await rules.getByRole("spinbutton", { name: "Cost" }).fill("3");
  await person.button("Open").click();

  const rock = rules.nth(1);
  await expect(rock.getByLabel("Symbol")).toHaveValue("%");
  await rock.getByRole("combobox", { name: "Kind" }).selectOption("Wall");
  await rock.getByRole("spinbutton", { name: "Strength" }).fill("2");
  await rock.getByRole("spinbutton", { name: "Cost" }).fill("5");
  await person.button("Open").click();
  await expect(person.button("2 breaks, cost 17")).toBeVisible();
});

test("a picture is read at one pixel a cell, and warnings are shown", async ({ person }) => {
  await person.visit();
  await person.pick("map.pgm", "P2 4 2 255\n255 0 255 255\n255 255 255 255\n");
  await person.seesCost(4);
  expect(await person.drawing()).toEqual(["S#..", "...G"]);

  await person.pick("titled.txt", "Level one\n\n010\n000\n");
  await person.seesCost(3);
  await expect(person.notices).toContainText("skipped the title `Level one`");
});

test("a bad file or a cancelled question loses no work", async ({ person }) => {
  await person.beginWith(["S..G", "...."], 0, 3);
  await person.paint("Wall", [0, 1]);
  await person.seesCost(5);

  await person.pick("short.txt", "3 4\n0110\n1110\n");
  await expect(person.notices).toContainText("the header says 3 rows");
  await person.pick("cut.png", readFileSync(repositoryPath("docs/route.png")).subarray(0, 100));
  await expect(person.notices).toContainText("Could not open cut.png");
  await person.pickMaps("swamp.txt");
  await person.button("Cancel").click();

  expect(await person.drawing()).toEqual(["S#.G", "...."]);
  await person.button("Undo").click();
  await person.seesCost(3);
});

test("markup in a file or in its name stays text", async ({ person, page }) => {
  const markup = "<mark>hi</mark>";
  await person.visit();
  await person.pick("<mark>.txt", `A title ${markup}\n\n010\n000\n`);
  await expect(person.notices).toContainText("<mark>.txt");
  await expect(person.notices).toContainText(markup);
  await expect(page.locator("mark")).toHaveCount(0);

  await person.pick("<mark>.ldtk", ldtkProject({ [markup]: [0, 0], Roof: [0, 0] }));
  await expect(person.dialog.getByRole("heading")).toHaveText("Open <mark>.ldtk");
  await expect(person.radio(markup)).toBeVisible();
  await expect(page.locator("mark")).toHaveCount(0);
});
