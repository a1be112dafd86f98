// The buttons, drops and pastes by which a map enters or leaves the page.
import { byId } from "../dom";
import { notify } from "../view/notices";
import { pickFiles } from "./dialog";
import { connectExamples } from "./examples";
import type { Host } from "./host";
import { copyLink, linkIn, openLink } from "./link";
import { showMapList } from "./list-dialog";
import { connectNotes } from "./notes";
import { Opener } from "./open";
import { showPasteBox } from "./paste-dialog";
import { saveMap, savePicture } from "./save";

export function connectFiles(host: Host): void {
  const { store, maps } = host;
  const opener = new Opener(host);

  function openText(text: string, name: string): Promise<boolean> {
    const link = linkIn(text);
    return link === undefined ? opener.open(text === "" ? [] : [new File([text], name)]) : openLink(maps, link);
  }

  function openTransfer(data: DataTransfer, textName: string): Promise<boolean> {
    const folder = [...data.items].map((item) => item.webkitGetAsEntry()).find((entry) => entry?.isDirectory);
    if (folder) {
      notify(`${folder.name} is a folder. Open it, and drop the map's files.`, "error");
      return Promise.resolve(false);
    }
    const text = data.getData("text/plain");
    // A spreadsheet offers its cells both as text and as a picture of them.
    const isSheet = data.types.includes("text/html") && text.includes("\t");
    return data.files.length > 0 && !isSheet ? opener.open([...data.files]) : openText(text, textName);
  }

  byId("my-maps").onclick = () => showMapList(maps);
  byId("open").onclick = () => pickFiles((files) => void opener.open(files));
  byId("paste").onclick = () => showPasteBox((text) => openText(text, "Pasted text"));
  byId("save-map").onclick = () => void saveMap(host);
  byId("save-picture").onclick = () => void savePicture(host);
  byId("share").onclick = () => void copyLink(store.map);
  const showName = () => {
    byId("map-name").textContent = maps.shownName;
    document.title = `${maps.shownName} – wallbreak`;
  };
  maps.addEventListener("change", showName);
  showName();
  connectExamples(host);
  connectNotes(store);
  connectDrop((data) => void openTransfer(data, "Dropped text"));

  const readAgain = byId("read-again");
  readAgain.onclick = () => void opener.readAgain();
  store.watch(({ kind }) => {
    if (kind !== "map") return;
    readAgain.hidden = !store.map.origin;
    readAgain.textContent = `Read ${store.map.origin?.name ?? "the file"} again…`;
  });

  addEventListener("paste", async (event) => {
    if (!event.clipboardData || isInDialog() || takesPaste(event)) return;
    event.preventDefault();
    const before = maps.shownKey;
    // A paste can be a slip, and Undo does not lead back from one.
    if ((await openTransfer(event.clipboardData, "Pasted text")) && maps.records.has(before)) {
      notify("Opened as a new map. The one before is in My maps.", "info");
    }
  });
}

function connectDrop(open: (data: DataTransfer) => void): void {
  const highlight = (on: boolean) => document.body.classList.toggle("awaits-drop", on);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    highlight(!isInDialog());
  });
  addEventListener("dragleave", () => highlight(false));
  addEventListener("drop", (event) => {
    // Otherwise the browser would leave the page to show the file.
    event.preventDefault();
    highlight(false);
    if (event.dataTransfer && !isInDialog()) open(event.dataTransfer);
  });
}

function isInDialog(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** A number pasted into a box is meant for that box. */
function takesPaste({ target, clipboardData }: ClipboardEvent): boolean {
  const isBox = target instanceof HTMLInputElement && ["number", "text"].includes(target.type);
  return isBox && /^\s*-?\d*[.,]?\d+\s*$/.test(clipboardData?.getData("text/plain") ?? "");
}
