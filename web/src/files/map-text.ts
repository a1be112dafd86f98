// Writes a map in the tool's own formats, with as few flags as they allow.
import { indexOf } from "../state/cells";
import type { MapDocument } from "../state/document";

export const MAP_FILE = "map.txt";
export const LEGEND_FILE = "map.legend";

/** A header has no word for "any", but the tool reads this number as no limit. */
const UNLIMITED = 2n ** 64n - 1n;
const BUILT_IN: Record<string, string> = { open: ".", wall: "#", solid: "X", start: "S", goal: "G" };
const SPARE_SYMBOLS = "abcdefghijklmnopqrstuvwxyzCDFHIJKLMNOPQRTUVWYZ";
/** Above any side, so that the header cannot be taken for cells, nor a cell for joined digits. */
const FIRST_NUMBER = 10_000;

export interface MapText {
  map: string;
  /** Null if the format's own symbols are enough. */
  legend: string | null;
  /** What the tool needs, beside the map's name, to give the page's answer. */
  flags: string[];
}

export function mapText(map: MapDocument): MapText {
  const { markers, flags } = placeMarkers(map);
  const kinds = new Map<string, number>();
  const cells = Uint32Array.from(map.walls, (_, index) => {
    const meaning = meaningAt(map, index, markers.get(index));
    if (!kinds.has(meaning)) kinds.set(meaning, kinds.size);
    return kinds.get(meaning)!;
  });
  const meanings = [...kinds.keys()];
  const drawn = characters(meanings);
  // With more kinds of cell than characters, each kind gets a number.
  const symbols = drawn ?? meanings.map((_, kind) => String(FIRST_NUMBER + kind));
  const lines = [`${map.rows} ${map.cols} ${map.budget === "any" ? UNLIMITED : BigInt(map.budget)}`];
  for (let first = 0; first < cells.length; first += map.cols) {
    const row = Array.from(cells.subarray(first, first + map.cols), (kind) => symbols[kind]);
    lines.push(row.join(drawn ? "" : " "));
  }
  const rules = meanings.flatMap((meaning, kind) =>
    BUILT_IN[meaning] === symbols[kind] ? [] : `${symbols[kind]}=${meaning}\n`,
  );
  if (rules.length > 0) flags.unshift(`--legend ${LEGEND_FILE}`);
  if (map.moves !== "four") {
    flags.push(`--moves ${map.moves}`);
    if (map.corners !== "both-open") flags.push(`--corners ${map.corners}`);
  }
  return { map: `${lines.join("\n")}\n`, legend: rules.join("") || null, flags };
}

/** A marker stands alone on open ground. If one cannot, flags give all ends of its kind. */
function placeMarkers(map: MapDocument): { markers: Map<number, string>; flags: string[] } {
  const markers = new Map<number, string>();
  const flags: string[] = [];
  const isFree = (index: number) => !map.walls[index] && !map.solid[index] && !markers.has(index);
  for (const [marker, flag, ends] of [["start", "--from", map.starts], ["goal", "--to", map.goals]] as const) {
    const indexes = ends.map((pos) => indexOf(map, pos));
    if (indexes.every(isFree)) indexes.forEach((index) => markers.set(index, marker));
    else ends.forEach(({ row, col }) => flags.push(`${flag} ${row},${col}`));
  }
  return { markers, flags };
}

/** The right side of the cell's rule. */
function meaningAt({ walls, costs, solid }: MapDocument, index: number, marker = "open"): string {
  if (solid[index]) return "solid";
  const kind = walls[index] === 0 ? marker : "wall";
  const strength = walls[index] > 1 ? `,strength=${walls[index]}` : "";
  return kind + strength + (costs[index] > 1 ? `,cost=${costs[index]}` : "");
}

/** A character for each meaning, or null if they run out. */
function characters(meanings: string[]): string[] | null {
  const spare = [...SPARE_SYMBOLS];
  const mud = meanings.find((meaning) => meaning.startsWith("open,"));
  const rock = meanings.find((meaning) => meaning.startsWith("wall,"));
  const symbols = meanings.map(
    (meaning) => BUILT_IN[meaning] ?? (meaning === mud ? "~" : meaning === rock ? "%" : spare.shift()),
  );
  return symbols.every((symbol) => symbol !== undefined) ? symbols : null;
}
