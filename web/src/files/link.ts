// A link holds the map in its fragment, which browsers send to no server.
import { element } from "../dom";
import type { MapDocument } from "../state/document";
import { notify } from "../view/notices";
import { messageOf } from "../words";
import { buttonRow, field, showDialog } from "./dialog";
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

/** The map in the page's address, if there is one and it can be read. */
export async function takeLink(): Promise<MapDocument | null> {
  if (!location.hash.startsWith(PREFIX)) return null;
  try {
    const packed = location.hash.slice(PREFIX.length);
    if (packed.length > MAX_LENGTH) throw oversized();
    return await unpack(packed);
  } catch (error) {
    notify(`This link ${messageOf(error)}, so it was not opened.`, "error");
    return null;
  } finally {
    // Left in the address, the link would undo every later edit at the next reload.
    history.replaceState(null, "", pageAddress());
  }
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
  const done = element("button", { className: "main-action", onclick: () => dialog.close() }, "Done");
  const dialog = showDialog("Copy this link", field("Link", input), buttonRow(done));
  input.select();
}
