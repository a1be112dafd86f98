// Work leaves the page as files and links, and outlives a reload.
import { createHash } from "node:crypto";

import { expect, Person, runTool, test } from "./person";

test("the tool gives the page's answer for a saved map", async ({ person }) => {
  await person.visit();
  await person.pickMaps("dungeon.txt");
  await person.button("3 breaks, cost 38").click();
  await person.seesCost(38);
  const input = await person.save("Save map");
  expect(runTool(["route"], { input })).toMatchObject({ cost: 38, breaks: 3 });
});

test("a link carries the map and the settings to another browser", async ({ person, browser }) => {
  await person.beginWith(["S#..", "X#.G"], 3, 4);
  await person.select("Moves").selectOption("king");
  await person.select("Corners").selectOption("ignore");
  await person.radio("Distances").check();
  const link = await person.copyLink();
  expect(link).toContain("#map=3.");

  const friend = new Person(await browser.newPage());
  await friend.page.goto(link);
  await expect(friend.radio("Distances")).toBeChecked();
  await expect(friend.budget).toHaveValue("3");
  await expect(friend.select("Moves")).toHaveValue("king");
  await expect(friend.select("Corners")).toHaveValue("ignore");
  expect(await friend.drawing()).toEqual(["S#..", "X#.G"]);
  await friend.page.close();
});

test("a damaged, oversized or newer link gets a message, and the work stays", async ({ person, page }) => {
  await person.beginWith(["S#.G"], 1, 3);
  const link = await person.copyLink();
  const changed = link.at(-20) === "A" ? "B" : "A";
  const links = [
    [link.slice(0, -10), "is damaged"],
    [link.slice(0, -20) + changed + link.slice(-19), "is damaged"],
    [link.replace(/=3\.\d+/, "=3.9000000000"), "is too large"],
    [link + "A".repeat(200_000), "is too large"],
    [link.replace("=3.", "=4."), "was made by a newer version"],
  ];
  for (const [address, message] of links) {
    await page.goto("about:blank");
    await page.goto(address);
    await expect(person.notices).toContainText(`This link ${message}`);
    await person.seesCost(3);
  }
});

test("a map that is too large for a link says so", async ({ person }) => {
  const noise = (row: number) => createHash("shake256", { outputLength: 998 }).update(String(row)).digest();
  const rows = Array.from({ length: 1000 }, (_, row) => Array.from(noise(row), (byte) => ".#X"[byte % 3]).join(""));
  await person.beginWith(rows.map((cells, row) => (row === 0 ? "SG" : "..") + cells), 0, 1);
  await person.button("Copy link").click();
  await expect(person.notices).toContainText("too large for a link");
});

test("a reload loses nothing, even straight after an edit to a linked map", async ({ person, page }) => {
  await person.beginWith(["S..G", "...."], 0, 3);
  const link = await person.copyLink();
  await page.goto("about:blank");
  await person.visit(link);
  await person.select("Moves").selectOption("king");
  await person.paint("Solid", [0, 1]);
  await page.reload();
  await person.seesCost(4);
  await expect(person.select("Moves")).toHaveValue("king");
  await expect(person.budget).toHaveValue("0");
  expect(await person.drawing()).toEqual(["SX.G", "...."]);
});

test("where the browser refuses storage and the clipboard, the page says so", async ({ person, page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await person.beginWith(["S.G"], 0, 2);
  await expect(person.notices).toContainText("a reload would lose this work");
  await person.button("Copy link").click();
  await expect(person.dialog.getByLabel("Link", { exact: true })).toHaveValue(/#map=3\./);
});
