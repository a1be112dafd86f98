// Keeps the work across reloads and visits. Web storage is written at once, so unlike a database
// it takes the last edit even while the page is being left.
import type { MapDocument } from "../state/document";
import { notify } from "../view/notices";
import { messageOf } from "../words";
import { pack, unpack } from "./packed";

const KEY = "wallbreak.work";
const DELAY_MS = 400;

/**
 * A tab keeps its own map in session storage. A new tab begins with the one in local storage, whose
 * place another map takes only when it is edited: looking at someone's link loses no work.
 */
export class StoredWork {
  /** What this tab stored last. */
  private packed: string | null = null;
  private unsaved: MapDocument | undefined;
  private isEdited = false;
  private failing = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private packer: Worker | undefined;

  constructor() {
    addEventListener("pagehide", () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
    addEventListener("beforeunload", (event) => {
      this.flush();
      if (this.failing) event.preventDefault();
    });
  }

  async restore(): Promise<MapDocument | null> {
    try {
      this.packed = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
      // Else a reload would show what another tab has edited since.
      if (this.packed) sessionStorage.setItem(KEY, this.packed);
    } catch {
      // Storage is turned off or full, which the first save reports.
    }
    if (!this.packed) return null;
    return unpack(this.packed).catch((error: unknown) => {
      notify(`Your stored work ${messageOf(error)}, so it was not opened.`, "error");
      return null;
    });
  }

  /** Saves the map after a pause. `isEdit` is false for a change of the settings alone. */
  remember(map: MapDocument, isEdit: boolean): void {
    this.stopSaving();
    this.unsaved = map;
    this.isEdited ||= isEdit;
    this.timer = setTimeout(() => {
      this.packer = new Worker(new URL("./pack-worker.ts", import.meta.url), { type: "module" });
      this.packer.onmessage = ({ data }: MessageEvent<string>) => this.save(() => data);
      this.packer.onerror = () => this.flush();
      this.packer.postMessage(map);
    }, DELAY_MS);
  }

  /** Saves the work so far, and keeps the map that `show` puts in its place for this tab alone. */
  showInThisTab(map: MapDocument, show: () => void): void {
    this.flush();
    show();
    this.save(() => pack(map), false);
  }

  private flush(): void {
    const map = this.unsaved;
    if (map) this.save(() => pack(map));
  }

  private save(text: () => string, mayBeForNewTabs = true): void {
    this.stopSaving();
    try {
      const packed = text();
      sessionStorage.setItem(KEY, packed);
      if (mayBeForNewTabs && (this.isEdited || localStorage.getItem(KEY) === this.packed)) {
        localStorage.setItem(KEY, packed);
      }
      this.packed = packed;
      this.isEdited = this.failing = false;
    } catch {
      if (!this.failing) notify("The browser will not keep this map for a reload. Save the map to keep it.", "warning");
      this.failing = true;
    }
  }

  private stopSaving(): void {
    clearTimeout(this.timer);
    this.packer?.terminate();
    this.unsaved = this.packer = undefined;
  }
}
