// The answer in words.
import { byId } from "../dom";
import { cellAt, indexOf } from "../state/cells";
import { type Pos, samePos } from "../state/document";
import type { Scene } from "./scene";

const MOST_NAMED = 6;

/** A cell, and what the current view says of it. */
export function describeCell({ map, answer, isOutOfDate }: Scene, pos: Pos): string {
  const index = indexOf(map, pos);
  const { strength, cost, solid } = cellAt(map, index);
  const facts = [solid ? "solid" : strength > 1 ? `wall of strength ${strength}` : strength ? "wall" : "open"];
  if (!solid && cost !== 1) facts.push(`costs ${cost} to enter`);
  if (map.starts.some((start) => samePos(start, pos))) facts.push("start");
  if (map.goals.some((goal) => samePos(goal, pos))) facts.push("goal");
  const isHere = (other: Pos) => samePos(other, pos);
  for (const [noun, all] of [["link", map.links], ["fence", map.fences]] as const) {
    for (const { from, to, oneWay } of all.filter(({ from, to }) => isHere(from) || isHere(to)).slice(0, MOST_NAMED)) {
      const { row, col } = isHere(from) ? to : from;
      facts.push(`${oneWay ? "one-way " : ""}${noun} ${oneWay && isHere(to) ? "from" : "to"} ${row},${col}`);
    }
  }
  if (map.noBuild.some(isHere)) facts.push("no building");
  facts.push(...map.placements.filter(({ cells }) => cells.some(isHere)).map(({ items }) => items));
  const about = isOutOfDate ? undefined : answer?.about?.(index);
  return `Row ${pos.row}, column ${pos.col}: ${facts.join(", ")}${about ? `; ${about}` : ""}`;
}

function setText(id: string, text: string): void {
  // A screen reader would repeat text that is set again.
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function showAnswer({ answer, isOutOfDate }: Scene): void {
  setText("headline", answer?.headline ?? "Searching…");
  setText("detail", answer?.sentence ?? "");
  setText("out-of-date", isOutOfDate ? "Out of date, searching again" : "");
  for (const id of ["answer", "key", "list"]) byId(id).classList.toggle("out-of-date", isOutOfDate);
}
