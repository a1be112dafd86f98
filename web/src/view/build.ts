// The button that builds the walls which Reinforce names.
import { byId } from "../dom";
import type { Description } from "../questions/question";
import { BRUSHES, posOf } from "../state/cells";
import type { Pos } from "../state/document";
import type { Latest } from "../state/search";
import type { Store } from "../state/store";

/** Makes one step to undo. Each cell keeps its cost. */
function build(store: Store, walls: Uint32Array): void {
  const byCost = new Map<number, Pos[]>();
  for (const cell of walls) {
    const cost = store.map.costs[cell];
    if (!byCost.has(cost)) byCost.set(cost, []);
    byCost.get(cost)?.push(posOf(store.map, cell));
  }
  store.endStroke();
  for (const [cost, positions] of byCost) store.paint(positions, { ...BRUSHES.wall, cost });
  store.endStroke();
}

export function showBuildButton(store: Store, { value, isCurrent }: Latest<Description>): void {
  const button = byId<HTMLButtonElement>("build");
  const walls = isCurrent ? value?.wallsToBuild : undefined;
  button.disabled = !walls;
  button.onclick = walls ? () => build(store, walls) : null;
}
