// Each tab has its own way of looking at a map, also after a reload, whatever another tab has stored.
import { type MapDocument, settingsOf } from "../state/document";
import { checkedHead } from "./packed";
import { tryStorage } from "./records";

const PREFIX = "wallbreak.settings.";

export function rememberSettings(key: string, map: MapDocument): void {
  tryStorage(() => sessionStorage.setItem(PREFIX + key, JSON.stringify(settingsOf(map))));
}

export function withOwnSettings(key: string, map: MapDocument): MapDocument {
  const own = tryStorage(() => settingsOf(checkedHead({ ...map, ...JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "{}") })));
  return { ...map, ...own };
}
