// A link holds the map in its fragment, which browsers send to no server.
import { element } from "../dom";
import type { MapDocument } from "../state/document";
import { notify } from "../view/notices";
import { messageOf } from "../words";
import { buttonRow, field, mainButton, showDialog } from "./dialog";
import type { MapList } from "./map-list";
import { oversized, pack, unpack } from "./packed";

const PREFIX = "#map=";
/** Well within what browsers take as an address. */
const MAX_LENGTH = 100_000;

export async function copyLink(map: MapDocument): Promise<void> {
  const link = linkTo(map);
  if (!link) return notify("This map is too large for a link. Save the map, and send the file.", "error");
  try {
    await navigator.clipboard.writeText(link);
    notify("Link copied. It holds the map and its settings.", "info");
  } catch {
    showLink(link);
  }
}

/** The packed map of a text that is a link and nothing else, wherever its page is served. */
export function linkIn(text: string): string | undefined {
  // Mail may break a long link into lines.
  return /^[^\s#]*#map=(.*)$/s.exec(text.trim())?.[1].replace(/\s/g, "");
}

/** Adds a link's map to the list. Returns whether it could be read. */
export async function openLink(maps: MapList, packed: string): Promise<boolean> {
  let map: MapDocument;
  try {
    if (packed.length > MAX_LENGTH) throw oversized();
    map = await unpack(packed);
  } catch (error) {
    notify(`This link ${messageOf(error)}, so it was not opened.`, "error");
    return false;
  }
  // A link ends in its checksum.
  maps.add("Map from a link", map, `link ${packed.slice(-16)}`);
  maps.flush();
  return true;
}

/**
 * Opens the link in the page's address, now and whenever it changes. The link stays there until its
 * map is stored, and no longer, or each reload would add the map again.
 */
export async function followAddress(maps: MapList): Promise<void> {
  let opened: { key: string; hash: string } | undefined;

  function tidy(): void {
    if (opened?.hash !== location.hash || maps.records.isRefused(opened.key)) return;
    history.replaceState(null, "", pageAddress());
    opened = undefined;
  }

  async function take(): Promise<void> {
    const { hash } = location;
    // The page has no other use for a fragment, so any other is a link that was cut short or encoded anew.
    if (hash === "") return;
    if (!(await openLink(maps, hash.replace(/^#map(=|%3D)/i, "")))) return history.replaceState(null, "", pageAddress());
    opened = { key: maps.shownKey, hash };
    tidy();
  }

  maps.addEventListener("change", tidy);
  addEventListener("hashchange", () => void take());
  await take();
}

function pageAddress(): string {
  return location.href.split("#")[0];
}

function linkTo(map: MapDocument): string | null {
  try {
    const packed = pack(map);
    return packed.length > MAX_LENGTH ? null : pageAddress() + PREFIX + packed;
  } catch {
    return null;
  }
}

/** For where the page may not use the clipboard. */
function showLink(link: string): void {
  const input = element("input", { type: "text", readOnly: true, value: link });
  const done = mainButton("Done", () => dialog.close());
  const dialog = showDialog("Copy this link", field("Link", input), buttonRow(done));
  input.select();
}
