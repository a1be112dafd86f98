// The page's map as the engine's. Only workers have an engine.
import { Grid } from "wallbreak";
import type { MapDocument } from "./document";

/** Lends a grid of the map, and frees it afterwards. */
export function withGrid<Result>(map: MapDocument, use: (grid: Grid) => Result): Result {
  const { rows, cols, walls, costs, solid } = map;
  const grid = new Grid(rows, cols, { walls, costs, solid });
  try {
    for (const { from, to, extra, oneWay } of map.links) grid.link(from, to, { extra, oneWay });
    for (const { from, to, oneWay } of map.fences) grid.fence(from, to, { oneWay });
    for (const { cells, items } of map.placements) grid.place(cells, items);
    grid.setNoBuild(map.noBuild);
    return use(grid);
  } finally {
    grid.free();
  }
}
