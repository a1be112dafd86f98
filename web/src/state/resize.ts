import { BRUSHES, cellAt, contains, nearestCell, posOf, sameCell } from "./cells";
import { blankDocument, type Features, type MapDocument, type Pos } from "./document";
import type { Store } from "./store";

type Size = Pick<MapDocument, "rows" | "cols">;

function featuresWithin(map: Features, size: Size): Features {
  const isInside = (pos: Pos) => contains(size, pos);
  const joinsInside = ({ from, to }: { from: Pos; to: Pos }) => isInside(from) && isInside(to);
  const liesInside = ({ cells }: { cells: Pos[] }) => cells.every(isInside);
  return {
    links: map.links.filter(joinsInside),
    fences: map.fences.filter(joinsInside),
    noBuild: map.noBuild.filter(isInside),
    placements: map.placements.filter(liesInside),
    namedGoals: map.namedGoals.filter(liesInside),
  };
}

/** Whether that size would drop anything but open ground. */
export function dropsDrawing(map: MapDocument, size: Size): boolean {
  const kept = featuresWithin(map, size);
  if ((["links", "fences", "noBuild", "placements"] as const).some((kind) => kept[kind].length < map[kind].length)) return true;
  return map.walls.some((_, cell) => !contains(size, posOf(map, cell)) && !sameCell(cellAt(map, cell), BRUSHES.open));
}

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
  const ends = { starts: map.starts.map(inside), goals: map.goals.map(inside), chosen };
  return { rows, cols, walls, costs, solid, ...ends, ...featuresWithin(map, { rows, cols }) };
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
