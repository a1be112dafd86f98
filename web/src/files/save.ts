// Hands the map and its picture to the browser as downloads.
import { element } from "../dom";
import { notify } from "../view/notices";
import { messageOf, sentence } from "../words";
import { whileBusy } from "./busy";
import { button, buttonRow, mainButton, showDialog } from "./dialog";
import type { Host } from "./host";

const DOWNLOAD_LIFETIME_MS = 60_000;

/** The map's name without its ending, as one word that any shell and file system takes. */
function fileName({ maps }: Host): string {
  const words = maps.shownName.replace(/\.[a-z]\w*(?=( \(\d+\))?$)/i, "").match(/[\p{L}\p{N}]+/gu);
  return words?.join("-") ?? "map";
}

export async function saveMap(host: Host): Promise<void> {
  const name = fileName(host);
  const text = await prepare("map", () => host.engine.write(host.store.map, name));
  if (!text) return;
  const [mapFile, legendFile] = [`${name}.txt`, `${name}.legend`];
  const files = Object.entries({ [mapFile]: text.map, ...(text.legend && { [legendFile]: text.legend }) });
  // As plain text, the legend would get `.txt` added to its name.
  const save = (name: string, text: string) => download(name, new Blob([text], { type: "application/octet-stream" }));
  files.forEach(([name, text]) => save(name, text));

  const lead = text.legend
    ? `${mapFile} holds the map, and ${legendFile} its costs and strengths. Open the two together.`
    : `${mapFile} holds the map.`;
  const done = Object.assign(
    mainButton("Done", () => dialog.close()),
    { autofocus: true },
  );
  // A browser may hold back the second of two downloads.
  const again = text.legend ? files.map(([name, text]) => button(`Save ${name} again`, () => save(name, text))) : [];
  const dialog = showDialog(
    "Map saved",
    element("p", {}, `${lead} This command gives the same answer as the page:`),
    element("pre", {}, element("code", {}, text.command ?? "")),
    buttonRow(done, ...again),
  );
}

export async function savePicture(host: Host): Promise<void> {
  const picture = await prepare("picture", () => host.picture());
  if (picture) download(`${fileName(host)}.png`, picture);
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
