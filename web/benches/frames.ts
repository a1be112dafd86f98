// How long the page's frames take while a person pans, zooms and paints: on maps of 1000 x 1000,
// and beside them on a small one. Each run ends with the tool's check of the answer.
import type { Page } from "@playwright/test";

import { expect, type Person, runTool, test } from "../tests/person";

const MOVES = 60;
/** Long enough for the answer to be drawn and the work to be stored. */
const PAUSE_MS = 1500;

function drawn(side: number, budget: number, isWall: (row: number, col: number) => boolean): string {
  const isEnd = (row: number, col: number) => row === col && row % (side - 1) === 0;
  const cell = (row: number, col: number) => (isWall(row, col) && !isEnd(row, col) ? "1" : "0");
  const row = (at: number) => Array.from({ length: side }, (_, col) => cell(at, col)).join("");
  return [`${side} ${side} ${budget}`, ...Array.from({ length: side }, (_, at) => row(at))].join("\n");
}

function scattered(side: number): string {
  let seed = 1;
  return drawn(side, 3, () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) < 0.25 * 2 ** 32);
}

/** One corridor, so that the route has half a million cells. */
const snake = (side: number) => drawn(side, 1, (row, col) => row % 2 === 1 && col !== (row % 4 === 1 ? side - 1 : 0));

const MAPS: [name: string, side: number, map: (side: number) => string, view: string][] = [
  ["scattered", 30, scattered, "Route"],
  ["scattered", 1000, scattered, "Route"],
  ["scattered", 1000, scattered, "Shortcuts"],
  ["scattered", 1000, scattered, "Distances"],
  ["snake", 1000, snake, "Route"],
  ["snake", 1000, snake, "Shortcuts"],
];

/** The mean and the longest time between two frames, in ms. */
async function timeFrames(page: Page, action: () => Promise<void>): Promise<{ mean: number; longest: number }> {
  const log = await page.evaluateHandle(() => {
    const log = { times: [] as number[], goesOn: true };
    requestAnimationFrame(function note() {
      log.times.push(performance.now());
      if (log.goesOn) requestAnimationFrame(note);
    });
    return log;
  });
  await action();
  const times = await log.evaluate((log) => Object.assign(log, { goesOn: false }).times);
  const gaps = times.slice(1).map((time, at) => time - times[at]);
  return { mean: gaps.reduce((sum, gap) => sum + gap) / gaps.length, longest: Math.max(...gaps) };
}

async function actionsOf({ page, map }: Person): Promise<Record<string, () => Promise<void>>> {
  const box = (await map.boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const drag = async (button: "left" | "right") => {
    await page.mouse.move(x, y);
    await page.mouse.down({ button });
    for (let move = 1; move <= MOVES; move++) await page.mouse.move(x + 2 * move, y - move);
    await page.mouse.up({ button });
  };
  return {
    pan: () => drag("right"),
    zoom: async () => {
      for (let move = 0; move < MOVES; move++) await page.mouse.wheel(0, move < MOVES / 2 ? -50 : 50);
    },
    paint: () => drag("left"),
    after: () => page.waitForTimeout(PAUSE_MS),
  };
}

test("frames", async ({ person, page }) => {
  test.setTimeout(300_000);
  const table: Record<string, Record<string, string>> = {};
  const small: Record<string, number> = {};
  await person.visit();
  await person.radio("Open").check();
  for (const [name, side, map, view] of MAPS) {
    await person.pick(`${name}-${side}-${view}.txt`, map(side));
    await expect(person.button(`Read ${name}-${side}-${view}.txt again…`)).toBeVisible();
    await person.radio(view).check();
    await page.waitForTimeout(PAUSE_MS);
    const cells: Record<string, string> = (table[`${name} ${side}, ${view}`] = {});
    for (const [action, run] of Object.entries(await actionsOf(person))) {
      const { mean, longest } = await timeFrames(page, run);
      small[action] ??= mean;
      cells[action] = `${(mean / small[action]).toFixed(1)}x, ${mean.toFixed(0)} / ${longest.toFixed(0)} ms`;
    }
    const { steps } = runTool(["route"], { input: await person.save("Save map") }) as { steps: number };
    await person.button("Done").click();
    await person.radio("Route").check();
    await expect(person.answer).toContainText(`${steps} steps`, { timeout: 60_000 });
  }
  console.log("\nThe mean frame over the small map's, then the mean and the longest frame:");
  console.table(table);
});
