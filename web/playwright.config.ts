import { defineConfig } from "@playwright/test";

import { chromiumOptions } from "./browsers.js";

const port = Number(process.env["WALLBREAK_TEST_PORT"] ?? 4178);
const origin = `http://127.0.0.1:${String(port)}`;

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests", testMatch: "*.spec.ts" },
    { name: "firefox", testDir: "tests", testMatch: "firefox.ts" },
    { name: "benches", testDir: "benches", testMatch: "*.ts" },
  ],
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  // These limits only end a test that hangs, so they leave room for a slow machine.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: origin,
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: chromiumOptions(),
  },
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${String(port)} --strictPort`,
    url: origin,
    // A server that is killed leaves its lock behind, which can refuse the next run.
    gracefulShutdown: { signal: "SIGTERM", timeout: 5000 },
  },
});
