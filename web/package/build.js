// Builds the JavaScript package into web/pkg, and a lighter copy for the page into web/pkg-page.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const root = join(import.meta.dirname, "../..");
const pkg = join(root, "web/pkg");

function cargo(command, ...args) {
  const options = { cwd: root, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] };
  const { error, status, stdout } = spawnSync("cargo", [command, "--locked", ...args], options);
  if (status === 0) return stdout;
  // Cargo has given the cause, such as a missing target, and a stack trace would bury it.
  if (error) console.error(`cannot run cargo (${error.message}); get Rust from https://rustup.rs`);
  process.exit(1);
}

const metadata = JSON.parse(cargo("metadata", "--no-deps", "--format-version=1"));

/** Writes NAME.js and NAME_bg.wasm. */
function buildWasm(name, feature, optLevel, folder = pkg) {
  const [crate, target] = ["--package=wallbreak-wasm", "wasm32-unknown-unknown"];
  const profile = ["--profile=wasm", `--config=profile.wasm.opt-level=${JSON.stringify(optLevel)}`];
  cargo("build", crate, `--target=${target}`, `--features=${feature}`, ...profile);
  const wasm = join(metadata.target_directory, target, "wasm/wallbreak_wasm.wasm");
  cargo("run", crate, "--example=bindgen", "--", wasm, name, folder);
}

function manifest() {
  const library = metadata.packages.find(({ name }) => name === "wallbreak");
  const { name, version, description, license, keywords } = library;
  return {
    name,
    version,
    description,
    license,
    keywords,
    type: "module",
    main: "./index.js",
    types: "./index.d.ts",
    exports: {
      ".": { types: "./index.d.ts", default: "./index.js" },
      "./engine.wasm": "./engine_bg.wasm",
      "./readers.wasm": "./readers_bg.wasm",
    },
    sideEffects: false,
    engines: { node: "^20.16 || >=22.3" },
  };
}

rmSync(pkg, { recursive: true, force: true });
// Built for size, searches take twice as long. A map is read once, so there size counts for more.
buildWasm("engine", "drawing", 3);
buildWasm("readers", "readers", "s");
cpSync(join(import.meta.dirname, "src"), pkg, { recursive: true });
cpSync(join(import.meta.dirname, "README.md"), join(pkg, "README.md"));
for (const name of ["LICENSE", "THIRD-PARTY-LICENSES"]) cpSync(join(root, name), join(pkg, name));
writeFileSync(join(pkg, "package.json"), `${JSON.stringify(manifest(), null, 2)}\n`);

// As plain data, these can be used before the engine is loaded.
const engine = await import(pathToFileURL(join(pkg, "engine.js")));
engine.initSync({ module: readFileSync(join(pkg, "engine_bg.wasm")) });
writeFileSync(join(pkg, "vocabulary.js"), `export const vocabulary = ${engine.vocabulary()};\n`);

const forPage = join(root, "web/pkg-page");
rmSync(forPage, { recursive: true, force: true });
cpSync(pkg, forPage, { recursive: true });
buildWasm("engine", "engine", 3, forPage);
