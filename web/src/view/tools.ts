import { byId, radios } from "../dom";
import { BRUSHES } from "../state/cells";
import type { Ends, Store } from "../state/store";
import { editEnds, forgetFirstEnd, joinCells, paintCells, paintNoBuild, type Stroke } from "./strokes";

export type Tool = keyof typeof BRUSHES | Ends | "pan" | "links" | "fences" | "noBuild";

const HINTS: Record<Tool, string> = {
  open: "Erases to open ground, which costs 1",
  wall: "A wall takes 1 break",
  strongWall: "A strong wall takes 2 breaks",
  mud: "Mud costs 3 to cross",
  solid: "A solid cell never breaks",
  starts: "Press to add or remove a start, or drag one",
  goals: "Press to add or remove a goal, or drag one",
  pan: "Drag to pan. Tap or click a cell to read it",
  links: "Choose two cells to add or remove a link",
  fences: "Choose two neighbours to add or remove a fence",
  noBuild: "Marks or clears cells that take no walls or towers",
};

export function chosenTool(): Tool {
  return radios("tool").find((radio) => radio.checked)?.value as Tool;
}

export function joinsCells(tool: Tool): tool is "links" | "fences" {
  return tool === "links" || tool === "fences";
}

/** Says what the chosen tool does. The further tools stay out of sight until they are asked for. */
export function connectTools(store: Store): void {
  const [more, further] = [byId("more-tools"), byId("further-tools")];
  function show(): void {
    forgetFirstEnd();
    byId("tool-hint").textContent = HINTS[chosenTool()];
    byId<HTMLInputElement>("one-way").disabled = !joinsCells(chosenTool());
    if (further.querySelector("[type=radio]:checked")) further.hidden = false;
    more.ariaExpanded = String(!further.hidden);
  }
  more.onclick = () => {
    if (further.querySelector("[type=radio]:checked")) radios("tool").find(({ defaultChecked }) => defaultChecked)?.click();
    further.hidden = !further.hidden;
    show();
  };
  for (const radio of radios("tool")) radio.onchange = show;
  store.watch(({ kind }) => kind === "map" && show());
}

export function chooseNextFurtherTool(): void {
  const tools = [...byId("further-tools").querySelectorAll<HTMLInputElement>("[type=radio]")];
  tools[(tools.findIndex(({ checked }) => checked) + 1) % tools.length].click();
}

export function strokeOf(store: Store, tool: Exclude<Tool, "pan">): Stroke {
  if (tool === "starts" || tool === "goals") return editEnds(store, tool);
  if (joinsCells(tool)) return joinCells(store, tool);
  return tool === "noBuild" ? paintNoBuild(store) : paintCells(store, BRUSHES[tool]);
}
