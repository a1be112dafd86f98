// Hands the map and its picture to the browser as downloads.
import { element } from "../dom";
import type { MapDocument } from "../state/document";
import { notify } from "../view/notices";
import { messageOf, sentence } from "../words";
import { whileBusy } from "./busy";
import { LEGEND_FILE, MAP_FILE, withCommand } from "./command";
import { button, buttonRow, mainButton, showDialog } from "./dialog";
import type { Host } from "./host";
import { runTask } from "./tasks";

const DOWNLOAD_LIFETIME_MS = 60_000;

export async function saveMap(map: MapDocument): Promise<void> {
  const text = await prepare("map", (signal) => runTask("write", map, signal));
  if (!text) return;
  const { command, content } = withCommand(map, text);
  const files = Object.entries({ [MAP_FILE]: content, ...(text.legend && { [LEGEND_FILE]: text.legend }) });
  // As plain text, the legend would get `.txt` added to its name.
  const save = (name: string, text: string) => download(name, new Blob([text], { type: "application/octet-stream" }));
  files.forEach(([name, text]) => save(name, text));

  const lead = text.legend
    ? `${MAP_FILE} holds the map, and ${LEGEND_FILE} its costs and strengths. Open the two together.`
    : `${MAP_FILE} holds the map.`;
  const done = Object.assign(
    mainButton("Done", () => dialog.close()),
    { autofocus: true },
  );
  // A browser may hold back the second of two downloads.
  const again = text.legend ? files.map(([name, text]) => button(`Save ${name} again`, () => save(name, text))) : [];
  const dialog = showDialog(
    "Map saved",
    element("p", {}, `${lead} This command gives the same answer as the page:`),
    element("pre", {}, element("code", {}, command)),
    buttonRow(done, ...again),
  );
}

export async function savePicture(host: Host): Promise<void> {
  const picture = await prepare("picture", () => host.picture());
  if (picture) download("map.png", picture);
}

/** Gives undefined if the task failed or was cancelled. */
function prepare<Result>(noun: string, task: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
  return whileBusy(`Saving the ${noun}…`, task).catch(
    (error: unknown) => void notify(`Could not save the ${noun}. ${sentence(messageOf(error))}`, "error"),
  );
}

function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}
