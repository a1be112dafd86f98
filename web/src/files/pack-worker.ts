// Packs a map off the page's thread, which a large one would hold up for some tenths of a second.
import type { MapDocument } from "../state/document";
import { pack } from "./packed";

self.addEventListener("message", ({ data }: MessageEvent<MapDocument>) => self.postMessage(pack(data)));
