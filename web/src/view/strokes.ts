// What each tool does to the map, from a press to its release.
import { byId } from "../dom";
import { type Cell, contains, line, nearestCell } from "../state/cells";
import { chosenEnds, type Pos, samePos } from "../state/document";
import { shareAnEdge } from "../state/layout";
import type { Ends, Store } from "../state/store";
import { notify } from "./notices";

export interface Stroke {
  /** Takes each cell that a pointer or the keyboard's cursor moves to. A jump leaves out the cells on the way. */
  move(pos: Pos, isJump?: boolean): void;
  finish?(): void;
}

/** A quick pointer skips cells, which this fills in. */
function alongLine(paint: (cells: Pos[]) => void): Stroke {
  let last: Pos | undefined;
  return {
    move(pos, isJump) {
      paint(last && !isJump ? line(last, pos) : [pos]);
      last = pos;
    },
  };
}

export function paintCells(store: Store, brush: Cell): Stroke {
  return alongLine((cells) => store.paint(cells, brush));
}

/** It erases if it begins on a marked cell. */
export function paintNoBuild(store: Store): Stroke {
  let erases: boolean | undefined;
  return alongLine((cells) => {
    const { noBuild } = store.map;
    erases ??= noBuild.some((pos) => samePos(pos, cells[0]));
    const others = noBuild.filter((pos) => !cells.some((cell) => samePos(cell, pos)));
    const marked = erases ? others : [...others, ...cells.filter((cell) => contains(store.map, cell))];
    if (marked.length !== noBuild.length) store.put("noBuild", marked.sort((a, b) => a.row - b.row || a.col - b.col));
  });
}

/** Moves one start or goal, and leaves any others. */
export function dragEnd(store: Store, ends: Ends, which: number): Stroke {
  return { move: (pos) => store.placeEnds(ends, store.map[ends].with(which, nearestCell(store.map, pos))) };
}

/** Adds an end, in place of any that the page chose. One that is there is moved or, by a plain press, removed. */
export function editEnds(store: Store, ends: Ends): Stroke {
  let drag: Stroke | undefined;
  let pressed: Pos | undefined;
  return {
    move(pos) {
      if (pressed && !samePos(pressed, pos)) pressed = undefined;
      if (drag || !contains(store.map, pos)) return drag?.move(pos);
      if (store.map[ends].some((end) => samePos(end, pos))) pressed = pos;
      else {
        const chosen = new Set(chosenEnds(store.map, ends));
        store.placeEnds(ends, [...store.map[ends].filter((end) => !chosen.has(end)), pos]);
      }
      drag = dragEnd(store, ends, store.map[ends].findIndex((end) => samePos(end, pos)));
    },
    finish() {
      const others = store.map[ends].filter((end) => !(pressed && samePos(end, pressed)));
      if (others.length > 0) store.placeEnds(ends, others);
      else notify(`A map needs one ${ends === "starts" ? "start" : "goal"}. Drag it to move it.`, "info");
    },
  };
}

/** The first of two cells that are chosen one after the other. */
let firstEnd: Pos | undefined;

export function forgetFirstEnd(): void {
  firstEnd = undefined;
}

/** Joins the two ends of a drag, or two cells that are pressed in turn. If they are joined, it parts them. */
export function joinCells(store: Store, kind: "links" | "fences"): Stroke {
  let [first, last]: (Pos | undefined)[] = [];
  return {
    move(pos) {
      if (!contains(store.map, pos)) return;
      first ??= pos;
      last = pos;
    },
    finish() {
      if (!first || !last) return;
      const from = samePos(first, last) ? firstEnd : first;
      firstEnd = from ? undefined : first;
      if (!from) notify(`Now choose the cell to join to ${first.row},${first.col}.`, "info");
      else if (!samePos(from, last)) toggle(store, kind, from, last);
    },
  };
}

function toggle(store: Store, kind: "links" | "fences", from: Pos, to: Pos): void {
  const { links, fences, moves } = store.map;
  const isOther = (it: { from: Pos; to: Pos }) => ![from, to].every((end) => samePos(end, it.from) || samePos(end, it.to));
  const oneWay = byId<HTMLInputElement>("one-way").checked;
  if (kind === "links") store.put(kind, links.every(isOther) ? [...links, { from, to, extra: 0, oneWay }] : links.filter(isOther));
  else if (!fences.every(isOther)) store.put(kind, fences.filter(isOther));
  else if (shareAnEdge(moves, from, to)) store.put(kind, [...fences, { from, to, oneWay }]);
  else notify("A fence stands between two cells that share an edge.", "info");
}
