// The files of Tiled and LDtk, and the other files that they name.
import { drop } from "./files";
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

test("a level's names are there to pick from", async ({ person, page }) => {
  await person.visit();
  await person.pickMaps("keep.tmx");
  await person.dialog.getByRole("checkbox", { name: "Walls" }).check();
  await person.button("Open").click();
  await expect(page.locator("#chosen-ends")).toContainText("The page chose the start");

  await person.button("Read keep.tmx again…").click();
  await expect(person.dialog.getByRole("checkbox", { name: "Walls" })).toBeChecked();
  for (const [name, kind] of [
    ["Player", "Start"],
    ["Chest", "Goal"],
  ]) {
    await person.button(name).click();
    await person.select("Kind").last().selectOption(kind);
  }
  await person.button("Open").click();
  await expect(page.locator("#chosen-ends")).toBeEmpty();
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
  await person.pickAll({ "Hall.ldtkl": JSON.stringify(ldtkLevel(["Hall", [0, 1, 0]])) }, "Add the missing file");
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

test("a map opens with its tileset and its picture in any order, together or one by one", async ({ person, page }) => {
  const layers = [{ type: "tilelayer", name: "Walls", width: 3, height: 2, data: [0, 2, 0, 0, 1, 0] }];
  const size = { width: 3, height: 2, tilewidth: 8, tileheight: 8 };
  const level = JSON.stringify({ type: "map", ...size, layers, tilesets: [{ firstgid: 1, source: "tiles.json" }] });
  const tileset = JSON.stringify({ type: "tileset", tilewidth: 8, tileheight: 8, tiles: [{ id: 1, type: "rock" }] });
  const files = Object.entries({
    "tiles.png": "",
    "tiles.json": tileset,
    "cave.legend": "rock=solid",
    "cave.json": level,
  });
  const opened = async () => {
    await person.seesCost(3);
    await expect(person.notices).toBeEmpty();
    expect(await person.drawing()).toEqual(["SX.", ".#G"]);
    await person.select("Example").selectOption("Empty map");
    await person.seesCost(48);
  };
  await person.visit();
  for (const order of [files, files.toReversed()]) {
    await drop(person.map, Object.fromEntries(order));
    await opened();
  }

  await drop(person.map, { "cave.json": level });
  await drop(person.dialog, Object.fromEntries(files.slice(0, 3)));
  await expect(person.button("rock")).toBeVisible();
  await person.button("Open").click();
  await opened();

  await drop(person.map, { "tiles.png": "", "tiles.tsj": tileset });
  await expect(page.getByText("Kept tiles.tsj")).toBeVisible();
  await drop(person.map, { "cave.tmj": level.replace("tiles.json", "tiles.tsj"), "cave.legend": "rock=solid" });
  await opened();
});

test("markup in a level's name stays text", async ({ person, page }) => {
  const markup = "<mark>hi</mark>";
  await person.visit();
  await person.pick("<mark>.ldtk", ldtkProject({ [markup]: [0, 0], Roof: [0, 0] }));
  await expect(person.dialog.getByRole("heading")).toHaveText("Open <mark>.ldtk");
  await expect(person.radio(markup)).toBeVisible();
  await expect(page.locator("mark")).toHaveCount(0);
});
