// Maps come in by drop, pick and paste, and the page asks where a file leaves a choice.
import { readFileSync } from "node:fs";

import { expect, repositoryPath, test } from "./person";

const MAZE = ["+  +--+--+", "|     |  |", "+--+  +  +", "|        |", "+--+--+  +"].join("\n");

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

test("a picture of a maze is offered the maze reading, and a grey one the threshold", async ({ person }) => {
  const maze = ["#.#####", "#...#.#", "###.#.#", "#.....#", "#####.#"];
  const pixels = (row: string) => [...row].map((cell) => (cell === "#" ? "0 " : "255 ").repeat(4)).join("");
  await person.visit();
  await person.pick("maze.pgm", `P2 28 20 255\n${maze.map((row) => pixels(row).repeat(4)).join("\n")}\n`);
  await person.button("Read as a maze").click();
  await person.seesCost(8);

  await person.pick("grey.pgm", "P2 4 1 255\n255 100 150 255\n");
  await person.dialog.getByRole("spinbutton", { name: "Walls are darker than" }).fill("160");
  await person.button("Open").click();
  await person.seesAnswer("3 steps and 2 breaks");
});

test("a file that can be read in two ways asks for its format", async ({ person }) => {
  await person.visit();
  await person.pickAll({ "ids.csv": "0,1,2\n0,0,0\n", "ids.legend": "2=solid" });
  await person.select("Format").selectOption("matrix");
  await person.button("Open").click();
  await person.seesCost(3);
  expect(await person.drawing()).toEqual(["S#X", "..G"]);
});

test("a symbol that cannot be seen or typed is asked about too", async ({ person }) => {
  await person.visit();
  await person.paste("S\u3000G");
  await person.button("Open").click();
  await person.seesCost(2);
});

test("a file can be read again with other rules, and the earlier ones are kept", async ({ person }) => {
  await person.visit();
  await person.pick("pond.txt", "S~#G");
  await person.dialog.getByRole("spinbutton", { name: "Cost" }).fill("5");
  await person.button("Open").click();
  await person.seesCost(7);

  await person.button("Read pond.txt again…").click();
  await person.button("Add rule").click();
  await person.dialog.getByLabel("Symbol").last().fill("#");
  await person.button("Open").click();
  await person.seesAnswer("3 steps and 0 breaks");
  await person.seesCost(7);
});

test("a warning leads to the controls that settle it", async ({ person }) => {
  await person.visit();
  await person.pick("lake.map", "type octile\nheight 1\nwidth 3\nmap\n.W.\n");
  await expect(person.notices).toContainText("water (`W`) is read as a wall");
  await person.button("Options").click();
  await person.pickAll({ "water.txt": "W=open,cost=4" }, "Use a legend file");
  await expect(person.dialog).toContainText("Using the rules of water.txt.");
  await person.button("Open").click();
  await person.seesCost(5);
  await expect(person.notices).toBeEmpty();
});

test("an end that the page chooses is not put on the marked one", async ({ person }) => {
  await person.visit();
  for (const [name, row, missing, cost] of [["a.txt", "#G..#", "start", 1], ["b.txt", "#.#S#", "goal", 2]] as const) {
    await person.pick(name, `#####\n${row}\n#####`);
    await expect(person.notices).toContainText(`${name} marks no ${missing}`);
    await person.seesCost(cost);
  }
});

test("a legend is read as the tool reads it", async ({ person }) => {
  await person.visit();
  const utf16 = Buffer.from("\ufeff# Mud\r\n~=open,cost=5\r\n", "utf16le");
  await person.pickAll({ "pond.txt": "S~G", "pond.legend": utf16 });
  await person.seesCost(6);
  await person.pickAll({ "pond.txt": "S~G", "pond.legend": "# Mud\n~=mud" });
  await expect(person.notices).toContainText("Legend: line 2: in the rule `~=mud`");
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
});
