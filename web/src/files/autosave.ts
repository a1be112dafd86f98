// Packs a changed map after a pause, or at once when it cannot wait.
import type { MapDocument } from "../state/document";
import { notify } from "../view/notices";
import { pack } from "./packed";

const DELAY_MS = 400;

export class Autosave {
  private unsaved: MapDocument | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private packer: Worker | undefined;

  constructor(private readonly save: (map: MapDocument, packed: string) => void) {
    addEventListener("pagehide", () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
  }

  schedule(map: MapDocument): void {
    this.cancel();
    this.unsaved = map;
    this.timer = setTimeout(() => {
      this.packer = new Worker(new URL("./pack-worker.ts", import.meta.url), { type: "module" });
      this.packer.onmessage = ({ data }: MessageEvent<string>) => {
        this.cancel();
        this.save(map, data);
      };
      this.packer.onerror = () => this.flush();
      this.packer.postMessage(map);
    }, DELAY_MS);
  }

  flush(): void {
    const map = this.unsaved;
    if (!map) return;
    this.cancel();
    try {
      this.save(map, pack(map));
    } catch {
      notify("This map could not be stored. Save the map to keep it.", "warning");
    }
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.packer?.terminate();
    this.unsaved = this.packer = undefined;
  }
}
