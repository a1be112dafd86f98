// Links and stored work outlive a release. The samples in stored/ must open for ever: add a sample
// for a new version, and never write one again.
import { readFileSync } from "node:fs";

import { expect, type Person, test } from "./person";

function sample(name: string): string {
  return readFileSync(new URL(`stored/${name}`, import.meta.url), "utf8").trim();
}

/** Both samples hold this map, which has two starts, and a strength and a cost above one byte. */
async function seesSampleMap(person: Person): Promise<void> {
  expect(await person.drawing()).toEqual(["S#.%.", "SX.~G"]);
  await person.save("Save map", "map.legend");
  const legend = await person.save("Save map.legend again");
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
    expect((await person.save("Save map")).toString()).toMatch(/^2 5 18446744073709551615\n/);
    await person.button("Done").click();
    await seesSampleMap(person);
  });
}
