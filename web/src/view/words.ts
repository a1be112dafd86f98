import { cellAt, indexOf } from "../state/cells";
import type { Pos } from "../state/document";
import type { Scene } from "./scene";

export function costText(cost: number): string {
  return String(Number(cost.toFixed(2)));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/** A cell, and what the current view knows about it. */
export function describeCell({ map, solution }: Scene, pos: Pos): string {
  const index = indexOf(map, pos);
  const { strength, cost, solid } = cellAt(map, index);
  const facts = [solid ? "solid" : strength > 1 ? `wall of strength ${strength}` : strength ? "wall" : "open"];
  if (!solid && cost !== 1) facts.push(`cost ${cost}`);
  const distance = solution.distances?.[index];
  if (distance !== undefined) facts.push(distance < Infinity ? `distance ${costText(distance)}` : "out of reach");
  const shortcut = solution.shortcuts?.shortcuts.find(({ wall }) => indexOf(map, wall) === index);
  if (shortcut) facts.push(shortcut.saves === null ? "opens a route" : `saves ${costText(shortcut.saves)}`);
  return `Row ${pos.row}, column ${pos.col}: ${facts.join(", ")}`;
}
