// Turns dropped, picked or pasted files into the page's map. Until one is read, nothing changes.
import { byId } from "../dom";
import { posOf } from "../state/cells";
import type { MapDocument, Pos } from "../state/document";
import { type Action, notify } from "../view/notices";
import { messageOf, sentence } from "../words";
import type { Host } from "./host";
import { OpenDialog } from "./open-dialog";
import { needsQuestion, tryReading } from "./reading";
import { loadSource, sortFiles } from "./source";
import { type ReadResult, TaskError } from "./tasks";

/** Counts the openings, so that a slow file cannot replace one that was opened after it. */
let openings = 0;

export async function openFiles(host: Host, files: File[]): Promise<void> {
  if (files.length === 0) return;
  const { map: file, legend, parts, unused } = sortFiles(files);
  if (!file) return notify("A legend needs its map. Open the two files together.", "error");
  const opening = ++openings;
  const refuse = (error: unknown, action?: Action) =>
    notify(`Could not open ${file.name}. ${sentence(messageOf(error))}`, "error", action);
  const source = await loadSource(file, legend, parts).catch(refuse);
  if (!source) return;
  const reading = await tryReading(source);
  if (opening !== openings) return;

  const dialog = new OpenDialog(source, reading);
  const readAgain: Action = {
    label: "Options",
    run: () => void dialog.askAll().then((map) => map && adopt(host, map, file.name, readAgain)),
  };
  const map = needsQuestion(source, reading) ? await dialog.ask() : reading;
  if (map instanceof TaskError) return refuse(map, readAgain);
  if (!map) return;
  adopt(host, map, file.name, readAgain);
  if (unused.length > 0) notify(`The page holds one map, so only ${file.name} was opened.`, "info");
}

/** Settings that the file does not give stay as they are. */
function adopt(host: Host, map: ReadResult, name: string, readAgain: Action): void {
  const { rows, cols, walls, costs, solid } = map;
  const { budget, moves, corners, view } = host.current();
  const cells = { rows, cols, walls, costs, solid };
  host.replace({ ...host.current(), ...cells, ...ends(map), budget: map.budget ?? budget, moves, corners, view });
  Object.assign(byId("read-again"), { textContent: `Read ${name} again…`, onclick: readAgain.run, hidden: false });
  for (const { message } of map.typedWarnings) notify(`${name}: ${sentence(message)}`, "warning", readAgain);
  // An open corner or a gap is the format's own rule, which needs no warning.
  const lacks = (cells: Pos[], isChosen: boolean) =>
    cells.every(({ row, col }) => isChosen && !isOpen(map, row * cols + col));
  const { starts, goals, choseStart, choseGoal } = map;
  const missing = [lacks(starts, choseStart) && "start", lacks(goals, choseGoal) && "goal"].filter(Boolean);
  if (missing.length > 0) {
    notify(`${name} marks no ${missing.join(" or ")}, so the page chose. Drag to change that.`, "warning", readAgain);
  }
}

function isOpen({ walls, solid }: ReadResult, index: number): boolean {
  return walls[index] === 0 && solid[index] === 0;
}

/** Where the tool would ask for an end, the page offers the first or last free cell to drag. */
function ends(map: ReadResult): Pick<MapDocument, "starts" | "goals"> {
  const { walls, starts, goals } = map;
  const taken = new Set([...starts, ...goals].map(({ row, col }) => row * map.cols + col));
  const isFree = (_: number, index: number) => isOpen(map, index) && !taken.has(index);
  const at = (index: number) => [posOf(map, index)];
  const last = () => (walls.findLastIndex(isFree) + walls.length) % walls.length;
  return {
    starts: starts.length > 0 ? starts : at(Math.max(0, walls.findIndex(isFree))),
    goals: goals.length > 0 ? goals : at(last()),
  };
}
