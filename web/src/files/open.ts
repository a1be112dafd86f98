// Turns dropped, picked or pasted files into maps of the page. Until one is read, nothing changes.
import { byId } from "../dom";
import type { MapDocument } from "../state/document";
import { checksumOf } from "../state/origin";
import { TaskError } from "../threads/failure";
import { type Action, notify, retract } from "../view/notices";
import { messageOf, sentence } from "../words";
import { changesOf, documentOf, type Opened } from "./adopt";
import { whileBusy } from "./busy";
import type { Host } from "./host";
import { OpenDialog, type Question } from "./open-dialog";
import { isLevel, isNoMap, needsQuestion, tryInspecting, tryReading } from "./reading";
import { uniqueId } from "./records";
import { type Companions, findMap, isPictureFile, loadSource, sortCompanions, withFiles } from "./source";
import { getSource, newVersionKey, putSource } from "./source-store";

const READING = "reading";

export class Opener {
  /** The newest opening, which ends any that is still under way. */
  private opening = new AbortController();
  /** Tilesets that came before their map. */
  private early: File[] = [];

  /** The reading that the warnings on show are about. Undo can take it back. */
  private warnedOf: MapDocument["origin"];

  constructor(private readonly host: Host) {
    host.store.watch(() => host.store.map.origin !== this.warnedOf && retract(READING));
  }

  /** Adds a map to the list. Returns whether it did. */
  async open(files: File[]): Promise<boolean> {
    if (files.length === 0) return false;
    const first = await this.busy(files.length > 1 ? "the files" : files[0].name, async (signal) => {
      const file = await findMap(files, signal);
      const companions = sortCompanions([...this.early, ...files.filter((other) => other !== file)]);
      if (!file) return { companions };
      const source = await withFiles(await loadSource(file), companions);
      return { companions, source, reading: await tryReading(source, {}, signal) };
    });
    if (!first) return false;
    const { companions, source, reading } = first;
    if (!source) return this.useWithoutMap(companions).then(() => false);

    let opened: Opened | undefined;
    if (needsQuestion(source, reading)) {
      opened = await this.ask({ source, answers: {}, reading });
    } else if (reading instanceof TaskError) {
      const run = () =>
        void this.ask({ source, answers: {}, reading, showsAll: true }).then((got) => got && this.add(got));
      refuse(source.name, reading, isNoMap(reading) ? undefined : { label: "Options", run });
    } else {
      opened = { source, answers: {}, result: reading };
    }
    if (!opened) return false;
    await this.add(opened);
    // A level needs nothing from the pictures of its tilesets.
    const hasTilesets = isLevel(opened.result);
    const unused = companions.unused.filter((file) => !(hasTilesets && isPictureFile(file)));
    if (unused.length > 0) notify(`Only ${source.name} was opened. Open other maps one at a time.`, "info");
    return true;
  }

  /** Reads the shown map's file again, with other answers or further files, as one step that can be undone. */
  async readAgain(added: Partial<Companions> = {}): Promise<void> {
    const { store, maps } = this.host;
    const [{ origin }, key] = [store.map, maps.shownKey];
    if (!origin) return;
    const first = await this.busy(origin.name, async (signal) => {
      const stored = await getSource(origin.source);
      if (!stored) throw new Error("the browser no longer holds this file, so open it anew");
      const source = await withFiles(stored, added);
      return { stored, source, reading: await tryReading(source, origin.answers, signal) };
    });
    if (!first) return;
    const { stored, source, reading } = first;
    const dropsEdits = () => maps.shownKey === key && checksumOf(store.map) !== origin.checksum;
    const opened = await this.ask({ source, reading, answers: origin.answers, showsAll: true, dropsEdits });
    if (!opened) return;
    await this.adopt(opened, opened.source === stored ? origin.source : newVersionKey(origin.source), (map) => {
      if (maps.shownKey !== key) return maps.add(origin.name, map);
      maps.clearNotices();
      store.replace(changesOf(store.map, map));
      if (map.placements.length > 0) store.configure({ view: "check" });
    });
  }

  private add(opened: Opened): Promise<void> {
    this.early = [];
    return this.adopt(opened, uniqueId(), (map) => this.host.maps.add(opened.source.name, map));
  }

  /** The file is stored first, so that no reload finds the map without it. */
  private async adopt(opened: Opened, key: string, show: (map: MapDocument) => void): Promise<void> {
    const isStored = await putSource(key, opened.source);
    const { map, warnings } = documentOf(opened, key);
    show(map);
    this.warnedOf = map.origin;
    for (const warning of warnings) notify(warning, "warning", { label: "Options", run: () => void this.readAgain() }, READING);
    if (!isStored)
      notify(
        `The browser would not store ${opened.source.name}, so after a reload it cannot be read again.`,
        "warning",
      );
  }

  /** A legend or a tileset alone is for the shown map, if that came from a file, or for the next. */
  private async useWithoutMap({ legend, parts }: Companions): Promise<void> {
    const { origin } = this.host.store.map;
    this.early = parts;
    if (legend && origin) return this.readAgain({ legend, parts });
    if (legend) return refuse(legend.name, "a legend needs its map, so open the two files together");
    const action = origin && { label: `Use with ${origin.name}`, run: () => void this.readAgain({ parts }) };
    notify(`Kept ${parts.map(({ name }) => name).join(", ")} for the map that you open next.`, "info", action);
  }

  private async ask(question: Omit<Question, "contents">): Promise<Opened | undefined> {
    const { source, answers } = question;
    const inspected = await this.busy(source.name, async (signal) => [await tryInspecting(source, answers, signal)]);
    return inspected && new OpenDialog({ ...question, contents: inspected[0] }).ask();
  }

  /** Gives undefined if the task failed or was cancelled. */
  private async busy<Result>(
    name: string,
    task: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.opening.abort();
    this.opening = new AbortController();
    return whileBusy(`Reading ${name}…`, task, this.opening).catch((error: unknown) => void refuse(name, error));
  }
}

function refuse(name: string, error: unknown, action?: Action): void {
  notify(`Could not open ${name}. ${sentence(messageOf(error))}`, "error", action);
  byId("notices").scrollIntoView({ block: "nearest" });
}
