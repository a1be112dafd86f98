import { nearestCell } from "./cells";
import { blankDocument, type MapDocument, type Pos } from "./document";
import type { Store } from "./store";

/** What changes when a map is cropped, or grown with open ground, at its right and bottom. */
function resized(map: MapDocument, rows: number, cols: number): Partial<MapDocument> {
  const { walls, costs, solid } = blankDocument(rows, cols);
  for (let row = 0; row < Math.min(rows, map.rows); row++) {
    const first = row * map.cols;
    const end = first + Math.min(cols, map.cols);
    walls.set(map.walls.subarray(first, end), row * cols);
    costs.set(map.costs.subarray(first, end), row * cols);
    solid.set(map.solid.subarray(first, end), row * cols);
  }
  const inside = (pos: Pos) => nearestCell({ rows, cols }, pos);
  const moved = (ends: Pos[]) => ends.filter(({ row, col }) => row >= rows || col >= cols).map(inside);
  const chosen = {
    starts: [...map.chosen.starts, ...moved(map.starts)],
    goals: [...map.chosen.goals, ...moved(map.goals)],
  };
  return { rows, cols, walls, costs, solid, starts: map.starts.map(inside), goals: map.goals.map(inside), chosen };
}

/** Sizes in a row all start from the same map, so what one crops, a larger one brings back. */
export function resizer(store: Store): (rows: number, cols: number) => void {
  let uncropped: MapDocument | undefined;
  store.watch(({ kind }) => {
    if (kind !== "settings") uncropped = undefined;
  });
  return (rows, cols) => {
    const original = uncropped ?? store.map;
    store.replace(resized(original, rows, cols));
    uncropped = original;
  };
}
