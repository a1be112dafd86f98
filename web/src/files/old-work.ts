// Moves the one map that version 1 kept into the list.
import type { Palette } from "wallbreak";
import { notify } from "../view/notices";
import { messageOf } from "../words";
import { unpack } from "./packed";
import { keyOf, type Records, tryStorage } from "./records";
import { thumbnailOf } from "./thumbnail";

/** It holds a packed map, in local storage and in each tab's session storage. */
const OLD_KEY = "wallbreak.work";

/** Returns the key of the map that version 1 would have shown in this tab. */
export async function moveOldWork(records: Records, palette: Palette): Promise<string | undefined> {
  let shown: string | undefined;
  for (const storage of tryStorage(() => [localStorage, sessionStorage]) ?? []) {
    // With storage turned off, some browsers give null for it.
    const packed = tryStorage(() => storage.getItem(OLD_KEY)) ?? null;
    if (packed === null) continue;
    try {
      const picture = thumbnailOf(await unpack(packed), palette);
      // The text ends in its checksum, so every tab that holds this map moves it to the same key.
      const revision = packed.slice(-12);
      const key = (shown = keyOf(revision));
      // The old copy gives up its room to the new one, and takes it back if that is not enough.
      storage.removeItem(OLD_KEY);
      if (!records.has(key)) {
        records.put(key, { version: 2, name: "My map", changed: Date.now(), revision, picture, map: packed });
      }
      if (records.isRefused(key)) storage.setItem(OLD_KEY, packed);
    } catch (error) {
      notify(`Your stored work ${messageOf(error)}. It was not opened, and is left as it is.`, "error");
    }
  }
  return shown;
}
