// Packs a changed map after a pause, or at once when it cannot wait.
import type { MapDocument } from "../state/document";
import { Thread } from "../threads/thread";
import { notify } from "../view/notices";
import type { Tasks } from "./pack-worker";
import { pack } from "./packed";

const DELAY_MS = 400;

export class Autosave {
  private unsaved: MapDocument | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private packer: Thread<Tasks> | undefined;

  constructor(private readonly save: (map: MapDocument, packed: string) => void) {
    addEventListener("pagehide", () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
  }

  schedule(map: MapDocument): void {
    this.cancel();
    this.unsaved = map;
    this.timer = setTimeout(() => void this.packAside(map), DELAY_MS);
  }

  private async packAside(map: MapDocument): Promise<void> {
    const packer = new Thread<Tasks>(new Worker(new URL("./pack-worker.ts", import.meta.url), { type: "module" }));
    this.packer = packer;
    const packed = await packer.call("pack", map).catch(() => undefined);
    // A newer change or a flush has taken over.
    if (this.packer !== packer) return;
    if (packed === undefined) return this.flush();
    this.cancel();
    this.save(map, packed);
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
    this.packer?.stop();
    this.unsaved = this.packer = undefined;
  }
}
