// Keeps the work across reloads and visits. Web storage is written at once, so unlike a database
// it takes the last edit even while the page is being left.
import type { MapDocument } from "../state/document";
import type { Notify } from "./host";
import { takeLink } from "./link";
import { pack, unpack } from "./packed";
import { messageOf } from "./wording";

const KEY = "wallbreak.work";
/** A tab keeps its own map. A new tab begins with the one edited last. */
const STORES = ["sessionStorage", "localStorage"] as const;
const DELAY_MS = 400;
const LONG_DELAY_MS = 3000;
const LARGE_CELLS = 100_000;

let unsaved: MapDocument | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let lastSaved: string | undefined;
let failing = false;
let warn: Notify | undefined;

/** The map to begin with: a link's, else the stored work. */
export async function restore(notify: Notify): Promise<MapDocument | null> {
  warn = notify;
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", flush);
  addEventListener("beforeunload", (event) => {
    flush();
    if (failing) event.preventDefault();
  });
  const linked = await takeLink(notify);
  // Only an edit lets a link take the place of the work that other tabs and visits begin with.
  if (linked) save(linked, ["sessionStorage"]);
  return linked ?? storedWork(notify);
}

export function remember(map: MapDocument): void {
  unsaved = map;
  clearTimeout(timer);
  // Packing a large map holds up the page, so that waits for a longer pause.
  timer = setTimeout(flush, map.walls.length > LARGE_CELLS ? LONG_DELAY_MS : DELAY_MS);
}

function flush(): void {
  if (unsaved) save(unsaved, STORES);
  unsaved = undefined;
}

function save(map: MapDocument, stores: readonly (typeof STORES)[number][]): void {
  try {
    const packed = pack(map);
    if (packed !== lastSaved || failing) stores.forEach((store) => window[store].setItem(KEY, packed));
    lastSaved = packed;
    failing = false;
  } catch {
    if (!failing) warn?.("The browser will not keep this map for a reload. Save the map to keep it.", "warning");
    failing = true;
  }
}

async function storedWork(notify: Notify): Promise<MapDocument | null> {
  const packed = storedText();
  if (!packed) return null;
  try {
    const map = await unpack(packed);
    lastSaved = packed;
    return map;
  } catch (error) {
    notify(`Your stored work ${messageOf(error)}, so it was not opened.`, "error");
    return null;
  }
}

function storedText(): string | null {
  try {
    return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
  } catch {
    // Storage is turned off, which the first save reports.
    return null;
  }
}
