// What the tests of the views share.
import type { Page } from "@playwright/test";
import type { Palette } from "wallbreak";

export async function palette(): Promise<Palette> {
  const wallbreak: typeof import("wallbreak") = await import(new URL("../pkg/index.js", import.meta.url).href);
  await wallbreak.default();
  return wallbreak.palette();
}

export function textsOf(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).allTextContents();
}
