import { radios } from "../dom";
import { BRUSHES, contains, line, nearestCell } from "../state/cells";
import type { Pos } from "../state/document";
import type { Ends, Store } from "../state/store";

export type Tool = keyof typeof BRUSHES | Ends | "pan";

/** Takes each cell that a pointer or the keyboard's cursor moves to. */
export type Stroke = (pos: Pos) => void;

export function chosenTool(): Tool {
  return radios("tool").find((radio) => radio.checked)?.value as Tool;
}

/** Moves one start or goal, and leaves any others. */
export function dragEnd(store: Store, ends: Ends, which: number): Stroke {
  return (pos) => {
    const moved = store.map[ends].map((end, i) => (i === which ? nearestCell(store.map, pos) : end));
    store.placeEnds(ends, moved);
  };
}

export function strokeOf(store: Store, tool: Exclude<Tool, "pan">): Stroke {
  if (tool === "starts" || tool === "goals") {
    return (pos) => {
      if (contains(store.map, pos)) store.placeEnds(tool, [pos]);
    };
  }
  let last: Pos | undefined;
  return (pos) => {
    // A quick pointer skips cells.
    store.paint(line(last ?? pos, pos), BRUSHES[tool]);
    last = pos;
  };
}
