// Maps come in by drop, pick and paste, and the page asks where a file leaves a choice.
import { readFileSync } from "node:fs";

import type { Locator } from "@playwright/test";

import { deleteMap, drop } from "./files";
import { expect, repositoryPath, test } from "./person";

const MAZE = ["+  +--+--+", "|     |  |", "+--+  +  +", "|        |", "+--+--+  +"].join("\n");

const BLOCKS = ["#.#####", "#...#.#", "###.#.#", "#.....#", "#####.#"];
const pixels = (row: string) => [...row].map((cell) => (cell === "#" ? "0 " : "255 ").repeat(4)).join("");
const MAZE_PICTURE = `P2 28 20 255\n${BLOCKS.map((row) => pixels(row).repeat(4)).join("\n")}\n`;

test("a map can be picked, pasted or dropped", async ({ person }) => {
  await person.beginWith(["S#.G"], 1, 3);

  await person.paste("grid = [[0,1,1,0],[1,1,0,0],[0,0,0,0]], k = 2");
  await person.seesCost(5);
  await expect(person.budget).toHaveValue("2");

  await drop(person.map, { "dungeon.txt": readFileSync(repositoryPath("maps/dungeon.txt"), "utf8") });
  await person.seesCost(50);
});

test("the main button reads a drawn maze as one, and so does reading it again after a reload", async ({
  person,
  page,
}) => {
  await person.visit();
  await person.paste(MAZE);
  await expect(person.dialog.locator(".main-action")).toHaveText("Read as a maze");
  await page.keyboard.press("Enter");
  await person.seesCost(8);

  await page.reload();
  await person.button("Read Pasted text again…").click();
  await person.dialog.locator(".main-action").click();
  await expect(person.dialog).toBeHidden();
  expect(await person.drawing()).toEqual(["#S#####", "#...#.#", "###.#.#", "#.....#", "#####G#"]);
});

test("reading again keeps to cell by cell, once the maze reading was turned down", async ({ person }) => {
  await person.visit();
  await person.pick("maze.pgm", MAZE_PICTURE);
  await person.button("Read cell by cell").click();
  await person.button("Read maze.pgm again…").click();
  await expect(person.dialog.locator(".main-action")).toHaveText("Open");
  await expect(person.button("Read as a maze")).toBeVisible();
});

test("all unknown symbols are asked about at once", async ({ person }) => {
  await person.visit();
  await person.pickMaps("swamp.txt");
  const rules = person.dialog.getByRole("group", { name: "Rule", exact: true });
  const [mud, rock] = [rules.nth(0), rules.nth(1)];
  await expect(mud.getByLabel("Symbol")).toHaveValue("~");
  await expect(rock.getByLabel("Symbol")).toHaveValue("%");
  await mud.getByRole("spinbutton", { name: "Cost" }).fill("3");
  await rock.getByRole("combobox", { name: "Kind" }).selectOption("Wall");
  await rock.getByRole("spinbutton", { name: "Strength" }).fill("2");
  await rock.getByRole("spinbutton", { name: "Cost" }).fill("5");
  await person.button("Open").click();
  await expect(person.button("2 breaks, cost 17")).toBeVisible();
});

test("a file that is no map is called that, with no question", async ({ person }) => {
  await person.visit();
  const files = {
    "letter.txt": "Dear reader,\nthis is a letter to you.",
    "package.json": '{"name":"x"}',
    "a.zip": "PK\x03\x04",
  };
  for (const [name, content] of Object.entries(files)) {
    await person.pick(name, content);
    await expect(person.notices).toContainText(`Could not open ${name}. This is not a map`);
  }
  await expect(person.dialog).toBeHidden();
  await expect(person.button("Options")).toBeHidden();
  await person.paste("hello");
  await expect(person.dialog).toContainText("does not look like a map");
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
  await person.visit();
  await person.pick("maze.pgm", MAZE_PICTURE);
  await person.button("Read as a maze").click();
  await person.seesCost(8);

  await person.pick("grey.pgm", "P2 4 1 255\n255 150 150 255\n");
  await person.dialog.getByRole("spinbutton", { name: "Walls are darker than" }).fill("160");
  await person.button("Open").click();
  await person.seesAnswer(/needs 2 breaks/i);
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

test("a map keeps its file and rules, and reading it again keeps dragged ends and warns of painted cells", async ({
  person,
  page,
}) => {
  await person.visit();
  await person.pick("pond.txt", "S~#..G");
  await person.dialog.getByRole("spinbutton", { name: "Cost" }).fill("5");
  await person.button("Open").click();
  await person.seesCost(9);
  await person.drag([0, 5], [0, 4]);
  await page.reload();

  await person.button("Read pond.txt again…").click();
  await person.button("#").click();
  await expect(person.dialog).not.toContainText("drops the cells");
  await person.button("Open").click();
  await expect(person.dialog).toBeHidden();
  await person.seesCost(8);
  expect(await person.drawing()).toEqual(["S~..G."]);

  await person.paint("Solid", [0, 5]);
  await person.button("Read pond.txt again…").click();
  await expect(person.dialog).toContainText("drops the cells that you painted");
  await person.button("Open").click();
  await expect(person.dialog).toBeHidden();
  expect(await person.drawing()).toEqual(["S~..G."]);
  await person.button("Undo").click();
  expect(await person.drawing()).toEqual(["S~..GX"]);
});

test("reading again also warns of a cell that was painted while it was busy", async ({ person, context }) => {
  await person.beginWith(["S..G"], 0, 3);
  // The file is read, and then inspected, each by a worker that loads the readers.
  let loads = 0;
  await context.route("**/readers*.wasm", async (route) => {
    if (++loads === 2) await person.paint("Mud", [0, 1]);
    await route.continue();
  });
  await person.button("Read drawing.txt again…").click();
  await expect(person.dialog).toContainText("drops the cells that you painted");
});

test("a legend adds to typed rules, and Cancel forgets both", async ({ person }) => {
  await person.visit();
  await person.pick("pond.txt", "S~%G");
  await person.dialog.getByRole("spinbutton", { name: "Cost" }).first().fill("5");
  await drop(person.dialog, { "rock.legend": "%=open,cost=10" });
  await expect(person.dialog).toContainText("Using the rules of rock.legend");
  await person.button("Open").click();
  await person.seesCost(16);

  await person.button("Read pond.txt again…").click();
  await person.dialog.getByRole("spinbutton", { name: "Cost" }).fill("7");
  await person.pickAll({ "other.legend": "%=solid" }, "Use a legend file");
  await expect(person.dialog).toContainText("other.legend");
  await person.button("Cancel").click();
  await person.button("Read pond.txt again…").click();
  await expect(person.dialog).toContainText("Using the rules of rock.legend");
  await expect(person.dialog.getByRole("spinbutton", { name: "Cost" })).toHaveValue("5");
});

test("undo takes back a legend too, and Delete removes every version of a file", async ({ person, page }) => {
  const storedFiles = () =>
    page.evaluate(async () => {
      const result = <Value>(request: IDBRequest<Value>) =>
        new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("wallbreak"));
      return result(database.transaction("sources").objectStore("sources").count());
    });
  await person.visit();
  await person.pickAll({ "pond.txt": "S~G", "mud.legend": "~=open,cost=5" });
  await person.seesCost(6);
  await person.pick("deep.legend", "~=open,cost=9");
  await person.button("Open").click();
  await person.seesCost(10);
  await person.button("Undo").click();
  await page.reload();
  await person.button("Read pond.txt again…").click();
  await expect(person.dialog).toContainText("Using the rules of mud.legend");
  await person.button("Open").click();
  await expect(person.button("Undo")).toBeEnabled();
  expect(await storedFiles()).toBe(2);
  await deleteMap(person, "pond.txt");
  await expect.poll(storedFiles).toBe(0);
});

test("a reading shows that it is busy, and Cancel ends its worker", async ({ person, page, context }) => {
  async function cancelWhileHeld(begin: () => Promise<void>, sign: Locator): Promise<void> {
    await context.route("**/readers*.wasm", () => undefined);
    const [worker] = await Promise.all([page.waitForEvent("worker"), begin()]);
    await expect(sign).toContainText("Reading pond.txt…");
    await Promise.all([worker.waitForEvent("close"), person.button("Cancel").click()]);
    await context.unrouteAll();
  }
  await person.visit();
  const answer = await person.answer.innerText();
  await cancelWhileHeld(() => person.pick("pond.txt", "S.G"), page.locator("#busy"));
  await expect(page.locator("#busy")).toBeEmpty();

  await person.pick("pond.txt", "S~G");
  await expect(person.dialog).toBeVisible();
  await cancelWhileHeld(() => person.button("Open").click(), person.dialog);
  await expect(person.answer).toHaveText(answer, { useInnerText: true });
  await expect(person.notices).toBeEmpty();
});

test("on a phone, an error is in view however long the dialog is", async ({ person, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await person.visit();
  await person.pick("ids.csv", "11,22,33,44,55\n66,77,88,99,12");
  await person.button("Add rule").click();
  await person.dialog.getByLabel("Symbol").last().fill("\ufffd");
  await person.button("Open").click();
  await expect(person.dialog.getByText("the symbol is not UTF-8")).toBeInViewport({ ratio: 1 });
});

test("a warning leads to the controls that settle it", async ({ person }) => {
  await person.visit();
  await person.pickAll({ "lake.txt": "S#G", "lake.legend": "lava=solid" });
  await expect(person.notices).toContainText("matches nothing");
  await person.button("Options").click();
  await person.pickAll({ "rock.txt": "#=open,cost=4" }, "Use a legend file");
  await expect(person.dialog).toContainText("Using the rules of rock.txt.");
  await person.button("Open").click();
  await person.seesCost(5);
  await expect(person.notices).toBeEmpty();
});

test("a doubtful default is asked about, and a rule gets past it", async ({ person }) => {
  await person.visit();
  await person.pick("robot.pgm", "P2 4 2 255\n254 205 254 254\n254 0 0 254\n");
  await expect(person.dialog.getByLabel("Symbol")).not.toHaveValue("");
  await person.button("Open").click();
  await person.seesCost(4);
});

test("a legend is read as the tool reads it", async ({ person }) => {
  await person.visit();
  const utf16 = Buffer.from("\ufeff# Mud\r\n~=open,cost=5\r\n", "utf16le");
  await person.pickAll({ "pond.txt": "S~G", "pond.legend": utf16 });
  await person.seesCost(6);
  await person.pickAll({ "pond.txt": "S~G", "pond.legend": "# Mud\n~=mud" });
  await expect(person.dialog).toContainText("Legend: line 2: in the rule `~=mud`");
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
