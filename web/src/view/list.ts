// The cells that an answer names, each as a button that shows it on the map.
import { byId, element } from "../dom";
import { posOf } from "../state/cells";
import { type Pos, samePos } from "../state/document";
import type { Scene } from "./scene";

const MAX_ENTRIES = 10;

export function showList({ map, answer, chosen }: Scene, choose: (pos: Pos) => void): void {
  const list = answer?.list;
  byId("list").hidden = !list?.cells.length;
  const entries = byId("entries");
  const shown = Math.min(list?.most ?? MAX_ENTRIES, list?.cells.length ?? 0);
  // Buttons are reused, so that the one with the focus keeps it.
  while (entries.children.length > shown) entries.lastElementChild?.remove();
  while (entries.children.length < shown) entries.append(element("button", {}, element("b"), " ", element("span")));
  if (!list) return;
  const total = list.cells.length;
  byId("list-title").textContent = `${list.caption}, at row,column${total > shown ? ` (${shown} of ${total})` : ""}`;
  entries.querySelectorAll("button").forEach((button, rank) => {
    const pos = posOf(map, list.cells[rank]);
    button.children[0].textContent = `${pos.row},${pos.col}`;
    button.children[1].textContent = list.text(rank);
    button.ariaPressed = String(chosen !== undefined && samePos(chosen, pos));
    button.onclick = () => choose(pos);
  });
}
