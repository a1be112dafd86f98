// The dialog that lists the person's maps.
import { element } from "../dom";
import { blankDocument } from "../state/document";
import { messageOf } from "../words";
import { button, buttonRow, confirm, footer, mainButton, showDialog } from "./dialog";
import type { MapList } from "./map-list";
import { askForLastingStorage, type MapRecord } from "./records";

const NEW_SIZE = [20, 30] as const;
const MAY_BE_EVICTED =
  " It has not promised to keep them, and may delete them when unused, as Safari does after seven days. Save those that matter.";

export function showMapList(maps: MapList): void {
  const list = element("ul", { className: "map-list" });
  const message = element("p", { role: "alert" });
  const add = mainButton("New", () => {
    maps.add("New map", blankDocument(...NEW_SIZE));
    dialog.close();
  });
  const close = button("Close", () => dialog.close());

  async function open(key: string, name: string): Promise<void> {
    try {
      if (key !== maps.shownKey) {
        await maps.show(key);
        maps.clearNotices();
      }
      dialog.close();
    } catch (error) {
      message.textContent = `${name} ${messageOf(error)}. It is left as it is.`;
    }
  }

  function remove(key: string): void {
    // Safari's buttons take no focus, so it may still be on a name, which keeps the rows from being renewed.
    close.focus({ preventScroll: true });
    void maps.remove(key);
  }

  function row(key: string): HTMLElement {
    const record = maps.records.get(key);
    const name = () => maps.records.get(key)?.name ?? "this map";
    const deleteButton = button("Delete", () => confirmDelete(name(), () => remove(key)));
    if (!record) {
      const text = "A map that this version of the page cannot read. It is left as it is.";
      return element("li", {}, element("p", { className: "aside unreadable" }, text), deleteButton);
    }
    const picture = element("img", { src: record.picture, alt: "", onclick: () => void open(key, name()) });
    const details = element("p", { className: "aside" }, detailsOf(key, record));
    const input = element("input", { type: "text", ariaLabel: "Name", value: record.name, maxLength: 100 });
    input.oninput = () => maps.rename(key, input.value.trim() || record.name);
    const properties = { ariaLabel: record.name, ariaCurrent: String(key === maps.shownKey) };
    const openButton = button("Open", () => void open(key, name()));
    return element("li", properties, picture, input, details, openButton, deleteButton);
  }

  function detailsOf(key: string, { changed }: MapRecord): string {
    if (maps.records.isRefused(key)) return "Not stored: there is no room";
    return new Date(changed).toLocaleDateString(undefined, { dateStyle: "medium" });
  }

  function fill(): void {
    // New rows would take the focus from a name that is being typed.
    if (document.activeElement instanceof HTMLInputElement && list.contains(document.activeElement)) return;
    list.replaceChildren(...maps.records.keys().map(row));
  }

  maps.flush();
  fill();
  const lead = element("p", { className: "aside" }, "Each map that you draw or open is kept here, in this browser.");
  void askForLastingStorage().then((isGiven) => isGiven || lead.append(MAY_BE_EVICTED));
  const dialog = showDialog("My maps", lead, list, footer(message, buttonRow(add, close)));
  // A focused name would bring up a phone's keyboard.
  close.focus({ preventScroll: true });
  maps.addEventListener("change", fill);
  dialog.addEventListener("close", () => maps.removeEventListener("change", fill));
}

function confirmDelete(name: string, remove: () => void): void {
  confirm({ title: `Delete ${name}?`, text: "This cannot be undone.", no: "Keep it", yes: "Delete for good" }, remove);
}
