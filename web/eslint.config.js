import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["dist", "pkg", "pkg-page", "test-results", "playwright-report"]),
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ["*.js", "package/**/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
);
