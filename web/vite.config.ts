import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the page be served from any folder.
  base: "./",
  resolve: { alias: { wallbreak: fileURLToPath(new URL("pkg-page", import.meta.url)) } },
  // The worker loads the picture and level readers later, which takes a module.
  worker: { format: "es" },
  server: { host: "127.0.0.1" },
});
