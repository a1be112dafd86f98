// How the tests start the browsers. Neither looks up any host, not even for its own services.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(browser, names) {
  const variable = browser.toUpperCase();
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (found === undefined) throw new Error(`install ${browser}, or set ${variable} to its path`);
  return found;
}

export function chromiumOptions() {
  return {
    // The shell has no windows to set up, so tests take a third less time.
    executablePath: find("Chromium", ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  };
}

export function firefoxOptions() {
  return {
    executablePath: find("Firefox", ["firefox-esr", "firefox"]),
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.trr.mode": 5,
      "network.proxy.type": 0,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.push.connection.enabled": false,
    },
  };
}
