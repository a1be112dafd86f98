// The tool's command for a saved map. Where the map's format cannot say an end or a setting, the
// command is also the file's first line: a comment that the library reads back.
import type { MapText } from "wallbreak";
import type { MapDocument } from "../state/document";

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
