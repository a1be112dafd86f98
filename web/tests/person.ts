// What a person can do on the page and see of it, and what must hold in every test.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export type Cell = [row: number, col: number];

export function repositoryPath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

const TOOL = process.env.WALLBREAK_BIN ?? repositoryPath("target/debug/wallbreak");

/** The native tool's JSON. */
export function runTool(words: string[], options: { cwd?: string; input?: Buffer }): unknown {
  return JSON.parse(execFileSync(TOOL, [...words, "--json"], { ...options, maxBuffer: Infinity }).toString());
}

/** The number that the native tool prints when it is given no command. */
export function runBareTool(input: string): number {
  return Number(execFileSync(TOOL, { input }).toString());
}

export class Person {
  readonly page: Page;
  readonly map: Locator;
  readonly answer: Locator;
  readonly notices: Locator;
  readonly dialog: Locator;
  readonly budget: Locator;

  constructor(page: Page) {
    this.page = page;
    this.map = page.locator("#map");
    this.answer = page.locator("#answer");
    this.notices = page.locator("#notices");
    this.dialog = page.getByRole("dialog");
    this.budget = page.getByRole("spinbutton", { name: "Budget" });
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  radio(name: string): Locator {
    return this.page.getByRole("radio", { name, exact: true });
  }

  select(name: string): Locator {
    return this.page.getByRole("combobox", { name, exact: true });
  }

  async visit(address = "/"): Promise<void> {
    await this.page.goto(address);
    await this.seesAnswer(/cost|no route/i);
  }

  async seesAnswer(words: RegExp | string): Promise<void> {
    await expect(this.answer).toContainText(words);
    await expect(this.answer).not.toHaveAttribute("aria-busy", "true");
  }

  async seesCost(cost: number): Promise<void> {
    await this.seesAnswer(new RegExp(`cost ${cost}(?![.,]?\\d)`, "i"));
  }

  async enter(name: string, value: number): Promise<void> {
    const box = this.page.getByRole("spinbutton", { name, exact: true });
    await box.fill(String(value));
    await box.press("Enter");
  }

  async pick(name: string, content: string | Buffer): Promise<void> {
    await this.pickAll({ [name]: content });
  }

  /** Picks files together, each given by its name and content. */
  async pickAll(contents: Record<string, string | Buffer>, button = "Open file"): Promise<void> {
    const files = Object.entries(contents).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) }));
    await this.pickFiles(files, button);
  }

  /** Picks files of the repository's `maps/` together. */
  async pickMaps(...names: string[]): Promise<void> {
    await this.pickFiles(names.map((name) => repositoryPath(`maps/${name}`)), "Open file");
  }

  /** Opens the page on a drawn map with a budget, and waits for its cost. */
  async beginWith(rows: string[], budget: number, cost: number): Promise<void> {
    await this.visit();
    await this.pick("drawing.txt", [`${rows.length} ${rows[0].length} ${budget}`, ...rows].join("\n"));
    await this.seesCost(cost);
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.map.press("ControlOrMeta+v");
  }

  async copyLink(): Promise<string> {
    const clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.button("Copy link").click();
    await expect.poll(clipboard).not.toBe("");
    return clipboard();
  }

  /** The bytes of the first file with that ending that the button saves. */
  async save(button: string, ending = ""): Promise<Buffer> {
    const download = this.page.waitForEvent("download", (file) => file.suggestedFilename().endsWith(ending));
    await this.button(button).click();
    return readFile(await (await download).path());
  }

  /** The rows of the saved map, without its header. */
  async drawing(): Promise<string[]> {
    const text = (await this.save("Save map", ".txt")).toString();
    await this.button("Done").click();
    const [, ...rows] = text.trimEnd().split("\n").filter((line) => !line.startsWith("// "));
    return rows;
  }

  /** The size of a cell, and where the map begins within its canvas. */
  async camera(): Promise<{ size: number; left: number; top: number }> {
    return this.map.evaluate(({ dataset }) => ({
      size: Number(dataset.cellSize),
      left: Number(dataset.left),
      top: Number(dataset.top),
    }));
  }

  /** Where the middle of a cell is in the window. */
  async pointOf([row, col]: Cell): Promise<{ x: number; y: number }> {
    await this.map.scrollIntoViewIfNeeded();
    const box = (await this.map.boundingBox())!;
    const { size, left, top } = await this.camera();
    return { x: box.x + left + (col + 0.5) * size, y: box.y + top + (row + 0.5) * size };
  }

  async drag(from: Cell, to: Cell = from): Promise<void> {
    const [first, last] = [await this.pointOf(from), await this.pointOf(to)];
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    await this.page.mouse.move(last.x, last.y);
    await this.page.mouse.up();
  }

  async paint(brush: string, from: Cell, to: Cell = from): Promise<void> {
    await this.radio(brush).check();
    await this.drag(from, to);
  }

  /** The colour in the middle of a cell, once the next frame is drawn. */
  async colourOf([row, col]: Cell): Promise<number[]> {
    const { size, left, top } = await this.camera();
    return this.map.evaluate(
      async (canvas: HTMLCanvasElement, [x, y]) => {
        await new Promise(requestAnimationFrame);
        const scale = canvas.width / canvas.clientWidth;
        return [...canvas.getContext("2d")!.getImageData(x * scale, y * scale, 1, 1).data.subarray(0, 3)];
      },
      [left + (col + 0.5) * size, top + (row + 0.5) * size],
    );
  }

  async pickFiles(files: Parameters<Page["setInputFiles"]>[1], button: string): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    await (await chooser).setFiles(files);
  }
}

/** Any test fails if the page throws, or asks for anything outside its origin. */
export const test = base.extend<{ person: Person }>({
  person: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      const url = new URL(request.url());
      if (url.protocol !== "data:" && url.origin !== baseURL) faults.push(`asked for ${url.href}`);
    });
    await use(new Person(page));
    expect(faults).toEqual([]);
  },
});
