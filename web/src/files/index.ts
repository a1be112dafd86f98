// The buttons, drops and pastes by which a map enters or leaves the page.
import { byId } from "../dom";
import { pickFiles } from "./dialog";
import type { Host } from "./host";
import { copyLink } from "./link";
import { openFiles } from "./open";
import { saveMap, savePicture } from "./save";

export function connectFiles(host: Host): void {
  const open = (files: File[]) => void openFiles(host, files);
  byId("open").onclick = () => pickFiles(open);
  byId("save-map").onclick = () => void saveMap(host);
  byId("save-picture").onclick = () => savePicture(host);
  byId("share").onclick = () => copyLink(host.current());
  connectDrop(open);

  addEventListener("paste", (event) => {
    if (!event.clipboardData || isInDialog() || takesPaste(event)) return;
    event.preventDefault();
    open(filesOf(event.clipboardData, "pasted text"));
  });
}

function connectDrop(open: (files: File[]) => void): void {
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
    if (event.dataTransfer && !isInDialog()) open(filesOf(event.dataTransfer, "dropped text"));
  });
}

function filesOf(data: DataTransfer, textName: string): File[] {
  const text = data.getData("text/plain");
  // A spreadsheet offers its cells both as text and as a picture of them.
  const isSheet = data.types.includes("text/html") && text.includes("\t");
  if (data.files.length > 0 && !isSheet) return [...data.files];
  return text === "" ? [] : [new File([text], textName)];
}

function isInDialog(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** A number pasted into a box is meant for that box. */
function takesPaste({ target, clipboardData }: ClipboardEvent): boolean {
  const isBox = target instanceof HTMLInputElement && target.type === "number";
  return isBox && /^\s*\d+\s*$/.test(clipboardData?.getData("text/plain") ?? "");
}
