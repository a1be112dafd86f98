// In a narrow window nothing is cut off, and nothing scrolls sideways.
import type { Locator } from "@playwright/test";

import { expect, test } from "./person";

async function fits(dialog: Locator): Promise<void> {
  await expect(dialog).toBeInViewport({ ratio: 1 });
  expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  for (const button of await dialog.getByRole("button").all()) await expect(button).toBeInViewport({ ratio: 1 });
}

test("the header has room for the name of every example", async ({ person, page }) => {
  await person.visit();
  for (const width of [320, 390, 761, 900]) {
    await page.setViewportSize({ width, height: 640 });
    const lacking = await person.select("Example").evaluate((select) => {
      const shown = select.clientWidth;
      select.style.cssText = "flex: none; width: max-content; max-width: none";
      const needed = select.clientWidth;
      select.style.cssText = "";
      return needed - shown;
    });
    expect(lacking).toBeLessThanOrEqual(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("the dialogs to copy a link and to delete a map fit 320 px", async ({ person, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new DOMException())));
  await person.visit();
  await person.pick(`${"long_name_".repeat(10)}.txt`, "S.G");
  await person.seesCost(2);
  await person.button("Copy link").click();
  await fits(person.dialog);
  await person.button("Done").click();
  await person.button("My maps").click();
  await fits(person.dialog);
  await person.button("Delete").click();
  await fits(page.getByRole("dialog", { name: /^Delete/ }));
});

test("a long list of maps opens at its top", async ({ person, page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await person.visit();
  for (const name of ["Swamp", "Maze", "Bomb zones", "Weak points"]) await person.select("Example").selectOption(name);
  await person.button("My maps").click();
  await expect(person.dialog.getByRole("heading")).toBeInViewport();
});
