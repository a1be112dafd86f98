import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

const port = Number(process.env["WALLBREAK_TEST_PORT"] ?? 4178);
const origin = `http://127.0.0.1:${String(port)}`;

function findChromium(): string {
  const folders = (process.env["PATH"] ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env["CHROMIUM"] ?? candidates.find((path) => existsSync(path));
  if (found === undefined) throw new Error("install Chromium, or set CHROMIUM to its path");
  return found;
}

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  // These limits only end a test that hangs, so they leave room for a slow machine.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: origin,
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: {
      executablePath: findChromium(),
      // The browser looks up no host, not even for its own services.
      args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    },
  },
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${String(port)} --strictPort`,
    url: origin,
  },
});
