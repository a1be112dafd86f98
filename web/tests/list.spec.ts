// The list of maps: nothing that is opened replaces a map, and no tab or full store loses one.
import type { Page } from "@playwright/test";

import { deleteMap, mapNames, rowOf, turnTo } from "./files";
import { expect, Person, test } from "./person";

function stored(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => ({ ...localStorage }));
}

test("an example, a paste, a link and New each add a map, and undo stays within one", async ({ person, page }) => {
  await person.beginWith(["S..G", "...."], 0, 3);
  const link = await person.copyLink();
  await person.paint("Wall", [0, 1]);
  await person.select("Example").selectOption("Maze");
  await expect(person.button("Undo")).toBeDisabled();
  await person.paste("0");
  await person.seesCost(0);
  await person.paste(link.replace("http://", ""));
  await person.seesCost(3);
  await person.paint("Mud", [0, 1]);
  await person.button("My maps").click();
  await person.button("New").click();
  await page.reload();

  await person.seesCost(48);
  expect(await mapNames(person)).toEqual(["Map from a link", "Maze", "New map", "Pasted text", "drawing.txt"]);
  await turnTo(person, "drawing.txt");
  await expect(person.button("Undo")).toBeDisabled();
  expect(await person.drawing()).toEqual(["S#.G", "...."]);
});

test("a map has a picture and a name, and is deleted only after a question", async ({ person, page }) => {
  await person.beginWith(["S..G"], 0, 3);
  await person.pick("other.txt", "S.G");
  await person.seesCost(2);
  await person.button("My maps").click();
  await expect(rowOf(person, "drawing.txt").locator("img")).toHaveJSProperty("naturalWidth", 4);
  await rowOf(person, "drawing.txt").getByLabel("Name").fill("<b>Hall</b>");
  await rowOf(person, "other.txt").getByRole("button", { name: "Delete" }).click();
  await page.keyboard.press("Enter");
  await page.reload();
  await person.seesCost(2);
  expect(await mapNames(person)).toEqual(["<b>Hall</b>", "other.txt"]);

  // As in Safari, the click leaves the focus on the name.
  await person.button("My maps").click();
  await rowOf(person, "other.txt").getByLabel("Name").focus();
  await rowOf(person, "other.txt").getByRole("button", { name: "Delete" }).dispatchEvent("click");
  await person.button("Delete for good").click();
  await expect(rowOf(person, "other.txt")).toBeHidden();
  await person.seesCost(3);
  await page.reload();
  await person.seesCost(3);
  expect(await mapNames(person)).toEqual(["<b>Hall</b>"]);
});

test("a second tab follows edits, adds its own maps, and keeps both versions of a clash", async ({
  person,
  page,
  context,
}) => {
  await person.beginWith(["S...G"], 0, 4);
  await mapNames(person);
  const second = new Person(await context.newPage());
  await second.visit();
  await person.paint("Mud", [0, 1]);
  await second.seesCost(6);
  await second.select("Example").selectOption("Maze");
  await mapNames(second);
  await page.reload();
  await person.seesCost(6);

  // A tab that was asleep has not heard of the edit.
  const asleep = new Person(await context.newPage());
  await asleep.page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await asleep.visit();
  await turnTo(asleep, "drawing.txt");
  await person.paint("Mud", [0, 2]);
  await mapNames(person);
  await expect.poll(() => stored(asleep.page)).toEqual(await stored(page));
  await asleep.paint("Solid", [0, 3]);
  await expect(asleep.notices).toContainText("is kept as drawing.txt (2)");
  expect(await mapNames(asleep)).toEqual(["Maze", "drawing.txt", "drawing.txt (2)"]);
  expect(await asleep.drawing()).toEqual(["S~.XG"]);
  expect(await person.drawing()).toEqual(["S~~.G"]);
});

test("a tab whose map is deleted in another says so, and an edit keeps it", async ({ person, page, context }) => {
  await person.beginWith(["S...G"], 0, 4);
  await mapNames(person);
  const second = new Person(await context.newPage());
  await second.visit();
  await deleteMap(second, "drawing.txt");
  await expect(person.notices).toContainText("drawing.txt was deleted in another tab");
  await person.paint("Mud", [0, 1]);
  await expect(person.notices).toBeEmpty();
  await page.reload();
  await person.seesCost(6);
});

test("a full store says so and drops nothing, and a link stays in the address until it is stored", async ({
  person,
  page,
}) => {
  await person.beginWith(["S..G"], 0, 3);
  const link = await person.copyLink();
  await person.select("Example").selectOption("Maze");
  await mapNames(person);
  await page.evaluate(() => {
    for (let size = 1 << 23, text = ""; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", text + "x".repeat(size));
        text += "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
  const keys = () => page.evaluate(() => Object.keys(localStorage).sort());
  const before = await keys();

  await page.goto(link);
  await expect(person.notices).toContainText("store is full");
  expect([page.url(), await keys()]).toEqual([link, before]);
  await turnTo(person, "drawing.txt");
  await expect(person.notices).toContainText("store is full");
  await person.button("Read drawing.txt again…").click();
  await person.button("Open").click();
  await expect(person.button("Undo")).toBeEnabled();
  await expect(person.notices).toContainText("store is full");
  expect(await mapNames(person)).toEqual(["Map from a link", "Maze", "drawing.txt"]);

  await deleteMap(person, "Maze");
  await expect(person.notices).toBeEmpty();
  await expect(page).toHaveURL("/");
  await page.reload();
  await person.seesCost(3);
  expect(await mapNames(person)).toEqual(["Map from a link", "drawing.txt"]);
});

test("work that cannot be read is left as it is", async ({ person, page }) => {
  await person.beginWith(["S..G"], 0, 3);
  await mapNames(person);
  const [[key, record]] = Object.entries(await stored(page));
  const unreadable = {
    "wallbreak.work": "1.215.H4sI",
    "wallbreak.map.newer": record.replace('"version":2', '"version":3'),
    "wallbreak.map.broken": "{",
    [key]: record.replace('"map":"3.', '"map":"4.'),
  };
  await page.evaluate((entries) => void Object.assign(localStorage, entries), unreadable);
  await page.reload();
  await expect(person.notices).toContainText("Your stored work is damaged");
  await expect(person.notices).toContainText("A stored map was made by a newer version");
  await person.paint("Mud", [1, 1]);
  expect(await mapNames(person)).toEqual(["Dungeon", "drawing.txt"]);
  expect(await stored(page)).toMatchObject(unreadable);
});
