// The person's maps, of which the store holds one. Every change to that one is kept.
import type { Palette } from "wallbreak";
import type { MapDocument } from "../state/document";
import { firstExample } from "../state/examples";
import { judgeOfOrigin } from "../state/judge";
import type { Store } from "../state/store";
import { clearNotices, notify, retract } from "../view/notices";
import { messageOf } from "../words";
import { Autosave } from "./autosave";
import { moveOldWork } from "./old-work";
import { unpack } from "./packed";
import { askForLastingStorage, keyOf, type MapRecord, Records, tryStorage, uniqueId } from "./records";
import { firstVersionKey, removeSource } from "./source-store";
import { rememberSettings, withOwnSettings } from "./tab-settings";
import { thumbnailOf } from "./thumbnail";

/** In session storage: the key of the map that this tab shows. */
const SHOWN = "wallbreak.shown";
const CAUSES = { full: "full store", deleted: "deleted elsewhere" };

function fullStore(names: string[]): string {
  const loss = `The browser's store is full or turned off, so a reload would lose this work on ${names.join(", ")}.`;
  return `${loss} Save the map, or delete one in My maps. Nothing was dropped.`;
}

/** A map in the store. `revision` is the stored one that it was made from. */
interface Shown {
  key: string;
  name: string;
  revision?: string;
  /** Whether it has edits that are not yet stored. A change of settings is none. */
  isEdited?: boolean;
  untouched?: MapRecord["untouched"];
}

/** Until it is changed, the example of a first visit is not one of the person's maps. */
function firstVisit(): Shown {
  return { key: keyOf(uniqueId()), name: "Dungeon", untouched: "Dungeon" };
}

/** Tells of its changes with the event "change". */
export class MapList extends EventTarget {
  readonly records = new Records();
  private readonly autosave = new Autosave((map, packed) => this.save(map, packed));
  private shown = firstVisit();
  private isSwitching = false;
  /** The names in the warning of a full store, if that has been given. */
  private warnedOf = "";

  constructor(
    private readonly store: Store,
    private readonly palette: Palette,
  ) {
    super();
    this.quietly(() =>
      store.watch(({ kind }) => {
        if (this.isSwitching) return;
        if (kind === "settings") rememberSettings(this.shown.key, store.map);
        else this.shown = { ...this.shown, isEdited: true, untouched: undefined };
        this.autosave.schedule(store.map);
      }),
    );
    addEventListener("storage", ({ key }) => this.hearOtherTab(key));
    addEventListener("beforeunload", (event) => {
      this.flush();
      if (this.records.hasRefused) event.preventDefault();
    });
  }

  get shownKey(): string {
    return this.shown.key;
  }

  get shownName(): string {
    return this.records.get(this.shown.key)?.name ?? this.shown.name;
  }

  /** Shows the map that this tab had before a reload, or else the one that was changed last. */
  async restore(): Promise<void> {
    const old = await moveOldWork(this.records, this.palette);
    const own = tryStorage(() => sessionStorage.getItem(SHOWN));
    await this.showFirstOf([own ?? old ?? [], this.records.keys()].flat());
    this.announce();
  }

  /** Shows a map as a new one in the list, unless that has an untouched one from the same `source`. */
  add(name: string, map: MapDocument, source?: string): void {
    this.flush();
    this.clearNotices();
    const key = source && this.records.keys().find((key) => this.records.get(key)?.untouched === source);
    const twin = key && this.records.get(key);
    if (twin) this.turnTo({ key, name: twin.name, revision: twin.revision }, map);
    else this.turnTo({ key: keyOf(uniqueId()), name: this.freeName(name), isEdited: true, untouched: source }, map);
    this.autosave.schedule(map);
  }

  /** Throws an error whose message completes "This map …". */
  async show(key: string): Promise<void> {
    this.flush();
    const record = this.records.get(key);
    if (!record) throw new Error("is damaged, or was stored by a newer version of this page");
    const map = await unpack(record.map);
    this.flush();
    // It may have been edited while it was unpacked.
    if (this.records.get(key)?.revision !== record.revision) return this.show(key);
    const { name, revision, origin } = record;
    this.turnTo({ key, name, revision }, withOwnSettings(key, { ...map, origin, judge: map.judge ?? judgeOfOrigin(origin) }));
  }

  rename(key: string, name: string): void {
    const record = this.records.get(key);
    if (record) this.records.put(key, { ...record, name });
    if (key === this.shown.key) this.shown.name = name;
    this.announce();
  }

  async remove(key: string): Promise<void> {
    this.flush();
    const sourceOf = (key: string) => firstVersionKey(this.records.get(key)?.origin?.source ?? "");
    const source = sourceOf(key);
    this.records.remove(key);
    this.records.retry();
    this.clearNotices();
    if (source && !this.records.keys().map(sourceOf).includes(source)) void removeSource(source);
    if (key === this.shown.key && !(await this.showFirstOf(this.records.keys()))) {
      this.turnTo(firstVisit(), firstExample());
    }
    this.announce();
  }

  /** Stores the last changes now. */
  flush(): void {
    this.autosave.flush();
  }

  /** Clears the notices about the last map. The one about a full store stays for as long as it holds. */
  clearNotices(): void {
    clearNotices();
    this.warnedOf = "";
    this.warnIfFull();
  }

  private async showFirstOf(keys: string[]): Promise<boolean> {
    for (const key of new Set(keys.filter((key) => this.records.has(key)))) {
      try {
        await this.show(key);
        return true;
      } catch (error) {
        notify(`A stored map ${messageOf(error)}. It was not opened, and is left as it is.`, "error");
      }
    }
    return false;
  }

  private turnTo(shown: Shown, map: MapDocument): void {
    this.setShown(shown);
    rememberSettings(shown.key, map);
    this.quietly(() => this.store.open(map));
    this.announce();
  }

  private setShown(shown: Shown): void {
    this.shown = shown;
    tryStorage(() => sessionStorage.setItem(SHOWN, shown.key));
  }

  /** What the store announces meanwhile is no edit. */
  private quietly(act: () => void): void {
    this.isSwitching = true;
    try {
      act();
    } finally {
      this.isSwitching = false;
    }
  }

  /** Writes over only the revision that the shown map was made from, and otherwise makes a copy. */
  private save(map: MapDocument, packed: string): void {
    const { key, revision } = this.shown;
    if (this.records.has(key) && (!revision || this.records.get(key)?.revision !== revision)) {
      this.setShown({ ...this.copyOf(this.shown.name), isEdited: true });
    }
    const { shown } = this;
    const stored = this.records.get(shown.key);
    const edit = () => ({ changed: Date.now(), revision: uniqueId(), picture: thumbnailOf(map, this.palette) });
    const name = stored?.name ?? shown.name;
    const record: MapRecord = {
      ...(stored && !shown.isEdited ? stored : { ...edit(), untouched: shown.untouched }),
      version: 2,
      name,
      map: packed,
      origin: map.origin,
    };
    this.records.put(shown.key, record);
    retract(CAUSES.deleted);
    void askForLastingStorage();
    this.setShown({ key: shown.key, name, revision: record.revision });
    this.announce();
  }

  /** `key` is null if the whole store was cleared. */
  private hearOtherTab(key: string | null): void {
    if (key !== null && this.records.isRefused(key)) this.keepRefusedAsCopy(key);
    if (key === null || key === this.shown.key) this.catchUp();
    this.records.retry();
    this.announce();
  }

  /** A tab follows the edits that another makes to its map. If both have edited it, both versions are kept. */
  private catchUp(): void {
    const { key, name, revision, isEdited } = this.shown;
    const stored = this.records.get(key);
    if (revision && !this.records.has(key)) {
      notify(`${name} was deleted in another tab. Edit it here to keep it.`, "warning", undefined, CAUSES.deleted);
    } else if (stored && stored.revision !== revision) {
      if (isEdited) this.flush();
      else void this.follow();
    }
  }

  private async follow(): Promise<void> {
    const { key } = this.shown;
    const record = this.records.get(key);
    if (!record) return;
    this.autosave.cancel();
    const map = await unpack(record.map).catch(() => undefined);
    const isNewest = this.records.get(key)?.revision === record.revision;
    if (!map || !isNewest || this.shown.key !== key || this.shown.isEdited) return;
    this.autosave.cancel();
    this.setShown({ key, name: record.name, revision: record.revision });
    this.quietly(() => this.store.catchUp({ ...map, origin: record.origin }));
  }

  private keepRefusedAsCopy(key: string): void {
    const record = this.records.get(key);
    if (!record) return;
    const copy = this.copyOf(record.name);
    this.records.dropRefused(key);
    this.records.put(copy.key, { ...record, name: copy.name });
    if (key === this.shown.key) this.setShown({ ...this.shown, ...copy });
  }

  private copyOf(name: string): Shown {
    const copy = this.freeName(name);
    notify(`${name} was changed in another tab too, so this tab's version is kept as ${copy}.`, "warning");
    return { key: keyOf(uniqueId()), name: copy };
  }

  private freeName(name: string): string {
    const taken = new Set(this.records.keys().map((key) => this.records.get(key)?.name));
    let free = name;
    for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
    return free;
  }

  private warnIfFull(): void {
    const names = this.records.refusedNames;
    if (names.join() === this.warnedOf) return;
    this.warnedOf = names.join();
    retract(CAUSES.full);
    if (names.length > 0) notify(fullStore(names), "warning", undefined, CAUSES.full);
  }

  private announce(): void {
    this.warnIfFull();
    this.dispatchEvent(new Event("change"));
  }
}
