import { byId, radios } from "../dom";
import { BRUSHES, contains, line, nearestCell } from "../state/cells";
import type { Pos } from "../state/document";
import type { Ends, Store } from "../state/store";

export type Tool = keyof typeof BRUSHES | Ends | "pan";

/** Takes each cell that a pointer or the keyboard's cursor moves to. A jump leaves out the cells on the way. */
export type Stroke = (pos: Pos, isJump?: boolean) => void;

const HINTS: Record<Tool, string> = {
  open: "Erases to open ground, which costs 1",
  wall: "A wall takes 1 break",
  strongWall: "A strong wall takes 2 breaks",
  mud: "Mud costs 3 to cross",
  solid: "A solid cell never breaks",
  starts: "Place the start, or drag it with any tool",
  goals: "Place the goal, or drag it with any tool",
  pan: "Drag to pan. Tap or click a cell to read it",
};

export function chosenTool(): Tool {
  return radios("tool").find((radio) => radio.checked)?.value as Tool;
}

/** Says what the chosen tool does. */
export function connectTools(): void {
  const showHint = () => (byId("tool-hint").textContent = HINTS[chosenTool()]);
  for (const radio of radios("tool")) radio.onchange = showHint;
  showHint();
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
  return (pos, isJump) => {
    // A quick pointer skips cells.
    store.paint(last && !isJump ? line(last, pos) : [pos], BRUSHES[tool]);
    last = pos;
  };
}
