// The files of Tiled and LDtk, and the other files that they name.
import { expect, test } from "./person";

function ldtkLevel([identifier, intGridCsv]: [string, number[]]): object {
  const size = { __cWid: intGridCsv.length, __cHei: 1, __gridSize: 16 };
  return { identifier, layerInstances: [{ __identifier: "Walls", __type: "IntGrid", ...size, intGridCsv }] };
}

function ldtkProject(levels: Record<string, number[]>): string {
  return JSON.stringify({ jsonVersion: "1.5.3", defs: { layers: [] }, levels: Object.entries(levels).map(ldtkLevel) });
}

test("a Tiled map asks for its layer", async ({ person }) => {
  await person.visit();
  await person.pickMaps("keep.tmx", "keep.legend");
  await expect(person.dialog.getByRole("group", { name: "Layers" }).locator("label")).toHaveText(["Floor", "Walls"]);
  await expect(person.dialog).not.toContainText("--");
  await person.dialog.getByRole("checkbox", { name: "Walls" }).check();
  await person.button("Open").click();
  await expect(person.button("0 breaks, cost 50")).toBeVisible();
  await expect(person.button("1 break, cost 32")).toBeVisible();
});

test("a level whose ends fall in its corner walls says so, and a rule moves them", async ({ person }) => {
  await person.visit();
  await person.pickMaps("keep.tmx");
  await person.dialog.getByRole("checkbox", { name: "Walls" }).check();
  await person.button("Open").click();
  await expect(person.notices).toContainText("keep.tmx marks no start or goal");
  await person.button("Options").click();
  await person.pickAll({ "ends.legend": "Player=start\nChest=goal" }, "Use a legend file");
  await expect(person.dialog).toContainText("Using the rules of ends.legend");
  await person.button("Open").click();
  await expect(person.dialog).toBeHidden();
  await expect(person.notices).toBeEmpty();
});

test("an LDtk project asks for its level", async ({ person }) => {
  await person.visit();
  await person.pick("world.ldtk", ldtkProject({ Hall: [0, 0], Roof: [0, 1, 0, 0, 0] }));
  await person.dialog.getByRole("radio", { name: "Roof" }).check();
  await person.button("Open").click();
  await person.seesCost(4);
  expect(await person.drawing()).toEqual(["S#..G"]);
});

test("a level that lies in a file of its own is asked for", async ({ person }) => {
  const levels = [{ identifier: "Hall", externalRelPath: "world/Hall.ldtkl" }];
  await person.visit();
  await person.pick("world.ldtk", JSON.stringify({ jsonVersion: "1.5.3", defs: { layers: [] }, levels }));
  await expect(person.dialog).toContainText("`world/Hall.ldtkl`: it was not given with the map.");
  await person.pickAll({ "Hall.ldtkl": JSON.stringify(ldtkLevel(["Hall", [0, 1, 0]])) }, "Add files");
  await expect(person.dialog).toContainText("Using Hall.ldtkl.");
  await person.button("Open").click();
  await person.seesCost(2);
});

test("a tileset that comes with its map gives the classes of tiles", async ({ person }) => {
  await person.visit();
  await person.pickAll({
    "tiles.tsx": '<tileset tilewidth="8"><tile id="1" type="rock"/></tileset>',
    "tiles.png": "",
    "cave.legend": "rock=solid",
    "cave.tmx": `<map width="3" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../tiles.tsx"/>
      <layer name="Walls"><data encoding="csv">0,2,0,0,1,0</data></layer></map>`,
  });
  await person.seesCost(3);
  await expect(person.notices).toBeEmpty();
  expect(await person.drawing()).toEqual(["SX.", ".#G"]);
});

test("markup in a level's name stays text", async ({ person, page }) => {
  const markup = "<mark>hi</mark>";
  await person.visit();
  await person.pick("<mark>.ldtk", ldtkProject({ [markup]: [0, 0], Roof: [0, 0] }));
  await expect(person.dialog.getByRole("heading")).toHaveText("Open <mark>.ldtk");
  await expect(person.radio(markup)).toBeVisible();
  await expect(page.locator("mark")).toHaveCount(0);
});
