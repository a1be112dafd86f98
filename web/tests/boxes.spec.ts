// A number box shows the value in use, whatever is typed or undone.
import type { Locator } from "@playwright/test";

import { expect, test } from "./person";

async function typeOver(box: Locator, text: string): Promise<void> {
  await box.selectText();
  await box.press("Delete");
  await box.pressSequentially(text);
}

test("a box refuses what is not a whole number in its range, and keeps its value", async ({ person, page }) => {
  await person.beginWith(["S#G"], 1, 2);
  const entries = [
    ["Budget", "2.5", "1"],
    ["Budget", "-", "1"],
    ["Rows", "2.5", "1"],
    ["Columns", "9999", "3"],
    ["Columns", "", "3"],
  ];
  for (const [name, text, kept] of entries) {
    const box = page.getByRole("spinbutton", { name });
    await typeOver(box, text);
    await box.press("Enter");
    await expect(box).toHaveValue(kept);
    await expect(person.notices).toContainText(`${name.toLowerCase()} must be a whole number`);
  }

  // The budget needs no Enter, and a refusal also takes back the digits that were already used.
  await typeOver(person.budget, "0");
  await person.seesAnswer("No route");
  await person.budget.pressSequentially(".5");
  await person.budget.blur();
  await person.seesCost(2);
});

test("undo in a box takes back the typing, and then the value itself", async ({ person, page }) => {
  await person.beginWith(["S#.G"], 1, 3);
  const columns = page.getByRole("spinbutton", { name: "Columns" });
  await typeOver(columns, "3");
  await columns.press("Enter");
  await person.seesCost(2);
  await typeOver(columns, "77");
  await columns.press("ControlOrMeta+z");
  await expect(columns).toHaveValue("3");
  await columns.press("ControlOrMeta+z");
  await expect(columns).toHaveValue("4");
  await person.seesCost(3);

  await person.enter("Budget", 0);
  await person.seesAnswer("No route");
  await person.budget.press("ControlOrMeta+z");
  await expect(person.budget).toHaveValue("1");
  await person.seesCost(3);
  await person.budget.press("ControlOrMeta+Shift+z");
  await expect(person.budget).toHaveValue("0");
  await person.seesAnswer("No route");
});

test("the click that leaves a typed size paints nothing", async ({ person, page }) => {
  await person.beginWith(["S...", "....", "...G"], 0, 5);
  await typeOver(page.getByRole("spinbutton", { name: "Columns" }), "12");
  const { x, y } = await person.pointOf([1, 2]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 1, y);
  await page.mouse.up();
  expect(await person.drawing()).toEqual(["S...........", "............", "...G........"]);
});

test("stepping sizes down and up again loses no ends", async ({ person, page }) => {
  const rows = ["S#..", "....", "...G"];
  await person.beginWith(rows, 0, 5);
  for (const key of ["ArrowDown", "ArrowUp"]) {
    for (const name of ["Rows", "Columns", "Columns"]) await page.getByRole("spinbutton", { name }).press(key);
    if (key === "ArrowDown") await expect(person.notices).toContainText("A goal lay outside the new size");
  }
  expect(await person.drawing()).toEqual(rows);
});
