// How the tests start the browser.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (found === undefined) throw new Error("install Chromium, or set CHROMIUM to its path");
  return found;
}

export const launchOptions = {
  executablePath: findChromium(),
  // The browser looks up no host, not even for its own services.
  args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
};
