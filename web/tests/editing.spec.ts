// The answer follows each edit.
import { expect, test } from "./person";

test("the page opens on a solved example, and offers more", async ({ person }) => {
  await person.visit();
  await person.seesAnswer(/Cost \d+/);
  const first = await person.drawing();
  for (const example of ["Swamp", "Maze"]) {
    await person.select("Example").selectOption(example);
    await person.seesAnswer(/Cost \d+/);
    expect(await person.drawing()).not.toEqual(first);
  }
});

test("each brush changes the answer", async ({ person }) => {
  await person.beginWith(["S...G"], 2, 4);
  await person.paint("Wall", [0, 2]);
  await person.seesAnswer("4 steps and 1 break");
  await person.paint("Strong wall", [0, 2]);
  await person.seesAnswer("4 steps and 2 breaks");
  await person.paint("Mud", [0, 2]);
  await person.seesCost(6);
  await person.paint("Solid", [0, 2]);
  await person.seesAnswer("No route");
  await person.paint("Open", [0, 2]);
  await person.seesAnswer("4 steps and 0 breaks");
  await person.seesCost(4);
});

test("a quick stroke leaves no gaps, and is one step to undo and redo", async ({ person }) => {
  await person.beginWith(["S...G", ".....", ".....", "....."], 0, 4);
  await person.paint("Wall", [0, 2], [2, 2]);
  await person.seesCost(10);
  expect(await person.drawing()).toEqual(["S.#.G", "..#..", "..#..", "....."]);

  await person.button("Undo").click();
  await person.seesCost(4);
  await person.button("Redo").click();
  await person.seesCost(10);
  await person.button("Undo").click();
  await person.paint("Wall", [0, 1]);
  await person.seesCost(6);
  await expect(person.button("Redo")).toBeDisabled();
});

test("the start and the goal are dragged with any brush, which then paints nothing", async ({ person }) => {
  await person.beginWith(["S...G", ".....", "....."], 0, 4);
  await person.paint("Solid", [0, 0], [2, 1]);
  await person.seesCost(5);
  await person.drag([0, 4], [2, 3]);
  await person.seesCost(2);
  expect(await person.drawing()).toEqual([".....", ".....", ".S.G."]);

  await person.paint("Start", [1, 3]);
  await person.seesCost(1);
  await person.button("Undo").click();
  await person.seesCost(2);
});

test("resizing keeps the drawing, and undo brings back what was cropped", async ({ person }) => {
  await person.beginWith(["S#..", ".#.G"], 1, 4);
  await person.enter("Rows", 3);
  await person.enter("Columns", 3);
  await person.seesCost(3);
  expect(await person.drawing()).toEqual(["S#.", ".#G", "..."]);

  await person.enter("Rows", 0);
  await expect(person.notices).toContainText("The number of rows must be a whole number from 1 to 2048.");
  await person.button("Undo").click();
  await person.seesCost(4);
  expect(await person.drawing()).toEqual(["S#..", ".#.G", "...."]);
});
