// The tool's command for a saved map. Where the map's format cannot say an end or a setting, the
// command is also the file's first line: a comment that the tool skips, and the page reads back.
// Saved maps outlive a release, so every flag that was ever written must stay readable.
import type { MapText } from "wallbreak";
import { contains } from "../state/cells";
import type { MapDocument, Pos } from "../state/document";
import { checkedSettings } from "./packed";

export const MAP_FILE = "map.txt";
export const LEGEND_FILE = "map.legend";
const COMMENT = "// ";

/** The command that gives the page's answer, and the text of the map's file. */
export function withCommand(map: MapDocument, text: MapText): { command: string; content: string } {
  const { starts, goals, moves, corners, view, within, margin } = map;
  const flags = [
    ...(text.marksStarts ? [] : starts.map(({ row, col }) => `--from ${row},${col}`)),
    ...(text.marksGoals ? [] : goals.map(({ row, col }) => `--to ${row},${col}`)),
    ...(moves === "four" ? [] : [`--moves ${moves}`]),
    ...(moves === "four" || corners === "both-open" ? [] : [`--corners ${corners}`]),
    ...(view === "corridor" && within !== 0 ? [`--within ${within}`] : []),
    ...(view === "reinforce" && margin !== 0 ? [`--margin ${margin}`] : []),
  ];
  const legend = text.legend ? [`--legend ${LEGEND_FILE}`] : [];
  // Unless they are given a budget, these commands look past the one in the map's header.
  const budget = view === "shortcuts" || view === "zones" ? [`-k ${map.budget}`] : [];
  const command = ["wallbreak", view, MAP_FILE, ...legend, ...budget, ...flags].join(" ");
  return { command, content: flags.length > 0 ? `${COMMENT}${command}\n${text.map}` : text.map };
}

/** The words of the command on a file's first line, or none. */
export function commandIn(bytes: Uint8Array): string[] {
  const decode = (end: number) => new TextDecoder().decode(bytes.subarray(0, end));
  if (!decode(32).startsWith(`${COMMENT}wallbreak `)) return [];
  const words = decode(bytes.indexOf("\n".charCodeAt(0)))
    .trim()
    .split(/\s+/)
    .slice(1);
  return words.some((word) => word.startsWith("--")) ? words : [];
}

/** The map as the command asks about it. Undefined if the page cannot follow the command. */
export function underCommand(map: MapDocument, [, view, , ...flags]: string[]): MapDocument | undefined {
  const ends = { starts: [] as Pos[], goals: [] as Pos[] };
  const settings: Record<string, unknown> = { view };
  for (let at = 0; at < flags.length; at += 2) {
    const [flag, value = ""] = flags.slice(at, at + 2);
    if (flag === "--from" || flag === "--to") {
      const [, row, col] = (/^(\d+),(\d+)$/.exec(value) ?? []).map(Number);
      if (!contains(map, { row, col })) return undefined;
      ends[flag === "--from" ? "starts" : "goals"].push({ row, col });
    } else if (["--moves", "--corners", "--within", "--margin"].includes(flag)) {
      settings[flag.slice(2)] = /^\d/.test(value) ? Number(value) : value;
    } else if (flag !== "--legend" && flag !== "-k") {
      return undefined;
    }
  }
  const given = { ...map, chosen: { ...map.chosen } };
  for (const kind of (["starts", "goals"] as const).filter((kind) => ends[kind].length > 0)) {
    given[kind] = ends[kind];
    given.chosen[kind] = [];
  }
  try {
    return { ...given, ...checkedSettings({ ...given, ...settings }) };
  } catch {
    return undefined;
  }
}
