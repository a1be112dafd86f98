// A saved map gives the same answer, in the page and in the tool.
import type { Download } from "@playwright/test";

import { expect, type Person, runTool, test } from "./person";

/** Saves the map into a folder, and returns its files and the words of the command that is shown. */
async function saveInto(person: Person, folder: string): Promise<{ paths: string[]; words: string[] }> {
  const downloads: Download[] = [];
  const collect = (download: Download) => downloads.push(download);
  person.page.on("download", collect);
  await person.button("Save map").click();
  const [, ...words] = (await person.dialog.locator("code").innerText()).split(" ");
  await expect.poll(() => downloads.length).toBe(words.includes("--legend") ? 2 : 1);
  person.page.off("download", collect);
  await person.button("Done").click();
  const paths = downloads.map((download) => `${folder}/${download.suggestedFilename()}`);
  await Promise.all(downloads.map((download, at) => download.saveAs(paths[at])));
  return { paths, words };
}

async function opensAgainWith(person: Person, cost: number, folder: string): Promise<void> {
  await person.seesCost(cost);
  const link = await person.copyLink();
  const { paths, words } = await saveInto(person, folder);
  expect(runTool(words, { cwd: folder })).toMatchObject({ cost });

  await person.select("Example").selectOption("Empty map");
  await person.seesCost(48);
  const [chooser] = await Promise.all([person.page.waitForEvent("filechooser"), person.button("Open file").click()]);
  await chooser.setFiles(paths);
  await person.seesCost(cost);
  await expect(person.notices).toBeEmpty();
  expect(await person.copyLink()).toBe(link);
}

test("a plain map, then with moves, corners and ends on walls", async ({ person }, info) => {
  await person.beginWith(["S#.#.", ".#.#G"], 2, 5);
  await opensAgainWith(person, 5, info.outputPath());
  await person.select("Moves").selectOption("king");
  await person.select("Corners").selectOption("ignore");
  await person.drag([1, 4], [1, 3]);
  await person.drag([0, 0], [0, 1]);
  await opensAgainWith(person, 2, info.outputPath());
});

test("with a legend, several ends of which one is on a wall, and no limit", async ({ person, page }, info) => {
  await person.visit();
  await person.pickAll({ "a.txt": "S~%G.\nS~%#G", "a.legend": "~=open,cost=4\n%=wall,strength=3" });
  await person.seesAnswer(/needs 3 breaks/i);
  await page.getByRole("checkbox", { name: "No limit" }).check();
  await person.seesCost(6);
  await person.drag([0, 3], [0, 2]);
  await opensAgainWith(person, 5, info.outputPath());
});

test("the command keeps the page's budget where the tool would look past it", async ({ person }, info) => {
  await person.beginWith(["S#G#.#."], 1, 2);
  await person.radio("Zones").check();
  const { words } = await saveInto(person, info.outputPath());
  expect(runTool(words, { cwd: info.outputPath() })).toMatchObject({ zones: [[0, 1, 1, null, null, null, null]] });
});

test("a saved map that looks like a drawn maze is still read cell by cell", async ({ person }, info) => {
  const maze = ["#.#####", "#...#.#", "###.#.#", "#.....#", "#####.#"];
  const doubled = maze.map((row) => row.replace(/./g, "$&$&")).flatMap((row) => [row, row]);
  await person.beginWith(doubled, 0, 16);
  const { words } = await saveInto(person, info.outputPath());
  expect(runTool(words, { cwd: info.outputPath() })).toMatchObject({ cost: 16 });
});

for (const example of ["Portals", "Ledges", "Hexagons", "Wide unit"]) {
  test(`the example ${example} is saved whole, under its name`, async ({ person }, info) => {
    await person.visit();
    await person.select("Example").selectOption(example);
    await person.seesAnswer(/Cost \d+/);
    const cost = Number((await person.page.locator("#headline").innerText()).split(" ")[1]);
    const { paths, words } = await saveInto(person, info.outputPath());
    expect(words[1]).toBe(`${example.replace(" ", "-")}.txt`);
    expect(runTool(words, { cwd: info.outputPath() })).toMatchObject({ cost });
    await person.select("Example").selectOption("Empty map");
    await person.seesCost(48);
    await person.pickFiles(paths, "Open file");
    await person.seesCost(cost);
  });
}

test("a map is saved without the network", async ({ person, context }) => {
  await person.beginWith(["S#.G"], 1, 3);
  await context.route("**/*", (route) => route.abort());
  expect(await person.drawing()).toEqual(["S#.G"]);
});

test("saving a picture shows that it is busy", async ({ person, page }) => {
  await person.visit();
  await page.evaluate(() => {
    HTMLCanvasElement.prototype.toBlob = () => undefined;
    OffscreenCanvas.prototype.convertToBlob = () => new Promise(() => undefined);
  });
  await person.button("Save picture").click();
  await expect(page.locator("#busy")).toContainText("Saving the picture…");
  await person.button("Cancel").click();
  await expect(page.locator("#busy")).toBeEmpty();
});
