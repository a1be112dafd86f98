// Hands the map and its picture to the browser as downloads.
import type { MapText } from "wallbreak";
import { element } from "../dom";
import type { MapDocument } from "../state/document";
import { notify } from "../view/notices";
import { messageOf, sentence } from "../words";
import { button, buttonRow, showDialog } from "./dialog";
import type { Host } from "./host";
import { runTask } from "./tasks";

const MAP_FILE = "map.txt";
const LEGEND_FILE = "map.legend";
const DOWNLOAD_LIFETIME_MS = 60_000;

export async function saveMap(host: Host): Promise<void> {
  const current = host.current();
  const text = await runTask("write", current)
    .catch((error: unknown) => notify(`Could not save the map. ${sentence(messageOf(error))}`, "error"));
  if (!text) return;
  const { map, legend } = text;
  const flags = flagsFor(current, text);
  const files = Object.entries(legend ? { [MAP_FILE]: map, [LEGEND_FILE]: legend } : { [MAP_FILE]: map });
  // As plain text, the legend would get `.txt` added to its name.
  const save = (name: string, text: string) =>
    download(name, new Blob([text], { type: "application/octet-stream" }));
  files.forEach(([name, text]) => save(name, text));
  if (flags.length === 0) return notify(`Saved ${MAP_FILE}.`, "info");

  const command = ["wallbreak", current.view, MAP_FILE, ...flags].join(" ");
  const lead = legend
    ? `${MAP_FILE} holds the map, and ${LEGEND_FILE} its costs and strengths. Keep them together.`
    : `${MAP_FILE} holds the map, but has no way to say all of your settings.`;
  const done = element("button", { className: "main-action", autofocus: true }, "Done");
  // A browser may hold back the second of two downloads.
  const again = legend ? files.map(([name, text]) => button(`Save ${name} again`, () => save(name, text))) : [];
  const dialog = showDialog(
    "Map saved",
    element("p", {}, `${lead} This command gives the same answer as the page:`),
    element("pre", {}, element("code", {}, command)),
    buttonRow(done, ...again),
  );
  done.onclick = () => dialog.close();
}

/** What the tool needs, beside the map's name, to give the page's answer. */
function flagsFor({ starts, goals, moves, corners }: MapDocument, text: MapText): string[] {
  return [
    ...(text.legend ? [`--legend ${LEGEND_FILE}`] : []),
    ...(text.marksStarts ? [] : starts.map(({ row, col }) => `--from ${row},${col}`)),
    ...(text.marksGoals ? [] : goals.map(({ row, col }) => `--to ${row},${col}`)),
    ...(moves === "four" ? [] : [`--moves ${moves}`]),
    ...(moves === "four" || corners === "both-open" ? [] : [`--corners ${corners}`]),
  ];
}

export async function savePicture(host: Host): Promise<void> {
  try {
    download("map.png", await host.picture());
  } catch (error) {
    notify(`Could not save the picture. ${sentence(messageOf(error))}`, "error");
  }
}

function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}
