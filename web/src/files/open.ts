// Turns dropped, picked or pasted files into the page's map. Until one is read, nothing changes.
import { EngineError, type ReadResult } from "../engine/client";
import type { MapDocument } from "../state/document";
import type { Host } from "./host";
import { askHowToRead } from "./open-dialog";
import { needsQuestion, type Source, tryReading } from "./reading";
import { readLegend } from "./rules";
import { messageOf, sentence } from "./wording";

const MAX_FILE_MIB = 128;

/** Counts the openings, so that a slow file cannot replace one that was opened after it. */
let openings = 0;

export async function openFiles(host: Host, files: File[]): Promise<void> {
  if (files.length === 0) return;
  const legend = files.find((file) => /\.legend(\.txt)?$/i.test(file.name));
  const others = files.filter((file) => file !== legend);
  // A level may come with its tilesets and their pictures.
  const file = others.find((other) => /\.(tmx|tmj|ldtk)$/i.test(other.name)) ?? others[0];
  if (!file) return host.notify("A legend needs its map. Open the two files together.", "error");
  const opening = ++openings;
  try {
    const source = await load(file, legend);
    const reading = await tryReading(host.engine, source, { cells: source.legend?.rules });
    if (opening !== openings) return;
    const map = needsQuestion(source, reading) ? await askHowToRead(host.engine, source, reading) : reading;
    if (map instanceof EngineError) throw map;
    if (!map) return;
    adopt(host, map, file.name);
    if (others.length > 1) host.notify(`The page holds one map, so only ${file.name} was opened.`, "info");
  } catch (error) {
    host.notify(`Could not open ${file.name}. ${sentence(messageOf(error))}`, "error");
  }
}

async function load(file: File, legend: File | undefined): Promise<Source> {
  if (file.size > MAX_FILE_MIB << 20) throw new Error(`the file is larger than ${MAX_FILE_MIB} MiB`);
  return {
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
    isPicture: file.type.startsWith("image/"),
    legend: legend && (await readLegend(legend)),
  };
}

/** Settings that the file does not give stay as they are. */
function adopt(host: Host, map: ReadResult, name: string): void {
  const { rows, cols, walls, costs, solid } = map;
  const { budget, moves, corners, view } = host.current();
  const cells = { rows, cols, walls, costs, solid };
  host.replace({ ...cells, ...ends(map), budget: map.budget ?? budget, moves, corners, view });
  for (const warning of map.warnings) host.notify(`${name}: ${sentence(warning)}`, "warning");
  const missing = [map.starts.length === 0 && "start", map.goals.length === 0 && "goal"].filter(Boolean);
  if (missing.length > 0) {
    host.notify(`${name} marks no ${missing.join(" or ")}, so the page chose. Drag to change that.`, "warning");
  }
}

/** Where the tool would ask for an end, the page offers the first or last open cell to drag. */
function ends({ cols, walls, solid, starts, goals }: ReadResult): Pick<MapDocument, "starts" | "goals"> {
  const isOpen = (strength: number, index: number) => strength === 0 && solid[index] === 0;
  const at = (index: number) => [{ row: Math.floor(index / cols), col: index % cols }];
  const last = () => (walls.findLastIndex(isOpen) + walls.length) % walls.length;
  return {
    starts: starts.length > 0 ? starts : at(Math.max(0, walls.findIndex(isOpen))),
    goals: goals.length > 0 ? goals : at(last()),
  };
}
