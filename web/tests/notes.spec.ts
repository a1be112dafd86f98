// Beside the answer, the page gives a judge's own, and says which ends it chose.
import { expect, runBareTool, test } from "./person";

const BAEKJOON = "6 4\n0100\n1110\n1000\n0000\n0111\n0000\n";

test("a contest's input starts from the tool's defaults, and shows the judge's answer while it is unchanged", async ({
  person,
  page,
}) => {
  const judge = page.locator("#judge");
  await person.visit();
  await person.select("Moves").selectOption("king");
  await person.paste(BAEKJOON);
  await person.seesCost(14);
  await expect(judge).toContainText("Answer to Baekjoon 2206: 15 ");

  const changes = [
    [() => person.enter("Budget", 2), () => person.enter("Budget", 1)],
    [() => person.select("Moves").selectOption("king"), () => person.select("Moves").selectOption("four")],
    [() => person.paint("Wall", [3, 1]), () => person.button("Undo").click()],
    [() => person.drag([5, 3], [5, 1]), () => person.drag([5, 1], [5, 3])],
  ];
  for (const [change, changeBack] of changes) {
    await change();
    await expect(judge).toBeEmpty();
    await changeBack();
    await expect(judge).toContainText("2206: 15 ");
  }
  await page.reload();
  await expect(judge).toContainText("2206: 15 ");
});

test("a phone can paste into a box, and each judge's answer agrees with the bare tool", async ({ person, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await person.visit();
  const inputs = [
    ["4 4\n0111\n1111\n1111\n1110", "Baekjoon 2206", -1],
    ["grid = [[0,0,0],[1,1,0],[0,0,0],[0,1,1],[0,0,0]], k = 1", "LeetCode 1293", 6],
    ["6 4 2\n0100\n1110\n1000\n0000\n0111\n0000", "Baekjoon 14442", 9],
    ["[[0,1,1],[1,1,1],[1,0,0]]\n1", "LeetCode 1293", -1],
    [BAEKJOON, "Baekjoon 2206", 15],
    ["1 1\n0", "Baekjoon 2206", 1],
  ] as const;
  for (const [input, judge, answer] of inputs) {
    // The bare tool counts cells, as Baekjoon does, which is one more than LeetCode's steps.
    expect(runBareTool(input)).toBe(judge === "LeetCode 1293" && answer >= 0 ? answer + 1 : answer);
    await person.button("Paste").click();
    await person.dialog.getByRole("textbox").fill(input);
    await person.button("Open").click();
    await expect(page.locator("#judge")).toContainText(`Answer to ${judge}: ${answer} `);
  }
  await person.pick("drawing.txt", "S.G");
  await person.seesCost(2);
  await expect(page.locator("#judge")).toBeEmpty();
});

test("the page says which ends it chose, for as long as they stay there", async ({ person, page }) => {
  const note = page.locator("#chosen-ends");
  await person.visit();
  await expect(note).toBeEmpty();
  const files = [
    ["010\n000", "the start at 0,0 and the goal at 1,2"],
    ["#.###\n#...#\n###.#", "the start at 0,1 and the goal at 2,3"],
    ["#####\n#G..#\n#####", "the start at 1,2"],
    ["#####\n#.#S#\n#####", "the goal at 1,1"],
  ];
  for (const [content, ends] of files) {
    await person.pick("map.txt", content);
    await expect(note).toContainText(`The page chose ${ends}.`);
  }

  await person.select("Example").selectOption("Empty map");
  await expect(note).toContainText("the start at 0,0 and the goal at 19,29.");
  await person.drag([0, 0], [2, 2]);
  await person.drag([19, 29], [15, 15]);
  await expect(note).toBeEmpty();
  await person.enter("Rows", 10);
  await expect(note).toContainText("chose the goal at 9,15.");
  await page.reload();
  await expect(note).toContainText("chose the goal at 9,15.");
});

test("a judge's answer is kept in a link, and is not given for other problems of a like shape", async ({ person, page }) => {
  await person.visit();
  await person.paste(BAEKJOON);
  await person.seesCost(14);
  const link = await person.copyLink();
  for (const [input, cost] of [["2 3\n101\n010", 3], ["2 2\n0 1\n0 0", 2]] as const) {
    await person.paste(input);
    await person.seesCost(cost);
    await person.radio("Distances").check();
    await person.seesAnswer("in reach");
    await expect(page.locator("#judge")).toBeEmpty();
  }
  await page.goto(link);
  await expect(page.locator("#judge")).toContainText("Baekjoon 2206: 15 ");
});
