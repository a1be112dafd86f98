// Links and stored work outlive a release. The samples in stored/ must open for ever: add a sample
// for a new version, and never write one again.
import { readFileSync } from "node:fs";

import { mapNames } from "./files";
import { expect, type Person, test } from "./person";

function sample(name: string): string {
  return readFileSync(new URL(`stored/${name}`, import.meta.url), "utf8").trim();
}

/** The links and the stored work all hold this map, with two starts, and a strength and a cost above one byte. */
async function seesSampleMap(person: Person): Promise<void> {
  expect(await person.drawing()).toEqual(["S#.%.", "SX.~G"]);
  const legend = await person.save("Save map", ".legend");
  expect(legend.toString()).toBe("~=open,cost=700\n%=wall,strength=300,cost=2\n");
}

test("a link of version 1 opens", async ({ person, page }) => {
  await page.goto(`/${sample("link-v1.txt")}`);
  await expect(person.radio("Distances")).toBeChecked();
  await expect(person.budget).toHaveValue("2");
  await expect(person.select("Moves")).toHaveValue("king");
  await expect(person.select("Corners")).toHaveValue("one-open");
  await seesSampleMap(person);
});

for (const store of ["localStorage", "sessionStorage"] as const) {
  test(`work of version 1 in ${store} opens`, async ({ person, page }) => {
    const entries = Object.entries<string>(JSON.parse(sample("work-v1.json")));
    await page.addInitScript(
      ({ store, entries }) => entries.forEach(([key, value]) => window[store].setItem(key, value)),
      { store, entries },
    );
    await page.goto("/");
    await expect(person.radio("Shortcuts")).toBeChecked();
    await expect(person.select("Moves")).toHaveValue("octile");
    await expect(person.select("Corners")).toHaveValue("ignore");
    expect((await person.save("Save map")).toString()).toMatch(/^2 5 18446744073709551615$/m);
    await person.button("Done").click();
    await page.reload();
    await expect(person.radio("Shortcuts")).toBeChecked();
    expect(await mapNames(person)).toEqual(["My map"]);
    await seesSampleMap(person);
  });
}

/** The settings of the later samples. */
async function seesCorridor(person: Person): Promise<void> {
  await expect(person.radio("Corridor")).toBeChecked();
  await expect(person.page.locator("#within")).toHaveValue("3");
  await expect(person.budget).toHaveValue("2");
  await expect(person.select("Moves")).toHaveValue("king");
  await expect(person.select("Corners")).toHaveValue("one-open");
}

test("a link of version 2 opens", async ({ person, page }) => {
  await page.goto(`/${sample("link-v2.txt")}`);
  await seesCorridor(person);
  await expect(page.locator("#margin")).toHaveValue("1");
  await expect(page.locator("#chosen-ends")).toContainText("chose the goal at 1,4");
  await seesSampleMap(person);
});

test("a list of version 2 opens, and its map's file can be read again", async ({ person, page }) => {
  await person.visit();
  await page.evaluate(async ({ localStorage: entries, sources }) => {
    Object.assign(localStorage, entries);
    const opening = indexedDB.open("wallbreak");
    opening.onupgradeneeded = () => {
      const table = opening.result.createObjectStore("sources");
      for (const [key, text] of Object.entries<string>(sources)) {
        table.put(JSON.parse(text, (name, value) => (name === "bytes" ? Uint8Array.from(value) : value)), key);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, JSON.parse(sample("list-v2.json")));
  await page.reload();
  await seesCorridor(person);
  expect(await mapNames(person)).toEqual(["sample.txt"]);

  await person.button("Read sample.txt again…").click();
  await expect(person.dialog.getByLabel("Symbol")).toHaveValue("~");
  await expect(person.dialog).not.toContainText("drops the cells");
  await person.button("Open").click();
  await expect(person.dialog).toBeHidden();
  await seesSampleMap(person);
});

test("a saved map with its command opens", async ({ person }) => {
  await person.visit();
  await person.pick("map.txt", sample("saved-map-v1.txt"));
  await seesCorridor(person);
  await expect(person.notices).toBeEmpty();
  expect((await person.save("Save map")).toString().trim()).toBe(sample("saved-map-v1.txt"));
});

test("a link of version 3 opens", async ({ person, page }) => {
  await page.goto(`/${sample("link-v3.txt")}`);
  await expect(person.radio("Check")).toBeChecked();
  await expect(person.select("Moves")).toHaveValue("hex-odd-q");
  await expect(page.locator("#each-start")).toBeChecked();
  await person.seesAnswer("1 goal in reach");
  const [first] = (await person.save("Save map", ".txt")).toString().split("\n");
  expect(first).toContain("--link 0,1:1,3,extra=300,one-way --fence 0,0:1,0 --place 0,2,gives=red --place 1,2,needs=red");
});

test("a saved map with links, fences and items opens", async ({ person }) => {
  await person.visit();
  await person.pickAll({ "map.txt": sample("saved-map-v2.txt"), "map.legend": "~=open,no-build" });
  await person.seesAnswer("1 goal in reach");
  expect((await person.save("Save map", ".txt")).toString().trim()).toBe(sample("saved-map-v2.txt"));
});

test("a list with a map of version 3 opens, and knows the link that it came from", async ({ person, page }) => {
  await person.visit();
  await page.evaluate((entries) => void Object.assign(localStorage, entries), JSON.parse(sample("list-v3.json")));
  await page.reload();
  await person.seesAnswer("1 goal in reach");
  await page.goto(`/${sample("link-v3.txt")}`);
  await expect(page).toHaveURL("/");
  expect(await mapNames(person)).toEqual(["Sample"]);
});
