// What a person can do with files and with the list of maps.
import type { Locator } from "@playwright/test";

import { expect, type Person } from "./person";

/** Drops files together, each given by its name and content. */
export async function drop(target: Locator, contents: Record<string, string>): Promise<void> {
  const dataTransfer = await target.page().evaluateHandle((files) => {
    const data = new DataTransfer();
    for (const [name, text] of files) data.items.add(new File([text], name));
    return data;
  }, Object.entries(contents));
  await target.dispatchEvent("drop", { dataTransfer });
}

export async function mapNames(person: Person): Promise<string[]> {
  await person.button("My maps").click();
  const boxes = await person.dialog.getByRole("textbox").all();
  const names = await Promise.all(boxes.map((box) => box.inputValue()));
  await person.button("Close").click();
  return names.sort();
}

export function rowOf(person: Person, name: string): Locator {
  return person.page.getByRole("listitem", { name, exact: true });
}

export async function turnTo(person: Person, name: string): Promise<void> {
  await person.button("My maps").click();
  await rowOf(person, name).getByRole("button", { name: "Open" }).click();
  await expect(person.dialog).toBeHidden();
}

export async function deleteMap(person: Person, name: string): Promise<void> {
  await person.button("My maps").click();
  await rowOf(person, name).getByRole("button", { name: "Delete" }).click();
  await person.button("Delete for good").click();
  await expect(rowOf(person, name)).toBeHidden();
  await person.button("Close").click();
}
