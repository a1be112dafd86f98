import { BRUSHES, type Cell, indexOf, setCell } from "./cells";
import { blankDocument, type MapDocument, type Pos } from "./document";
import { BASE, CRYPT, DUNGEON, FORT, GATES, LEDGES, PASSES, PORTALS, SPAWNS, SWAMP, VAULT } from "./drawings";

const SYMBOLS: Record<string, Cell> = {
  "#": BRUSHES.wall,
  "%": BRUSHES.strongWall,
  "~": BRUSHES.mud,
  X: BRUSHES.solid,
};

const ITEMS: Record<string, string> = { a: "gives=red", A: "needs=red", b: "gives=blue", B: "needs=blue", o: "gives=breaks" };

function drawn(text: string): MapDocument {
  const lines = text.trim().split("\n");
  const map: MapDocument = { ...blankDocument(lines.length, lines[0].length), starts: [], goals: [] };
  map.chosen = { starts: [], goals: [] };
  Object.assign(map, { links: [], fences: [], noBuild: [], placements: [] });
  const portals = new Map<string, Pos>();
  lines.forEach((symbols, row) => {
    [...symbols].forEach((symbol, col) => {
      const [pos, portal] = [{ row, col }, portals.get(symbol)];
      setCell(map, indexOf(map, pos), SYMBOLS[symbol] ?? BRUSHES.open);
      if (symbol === "S") map.starts.push(pos);
      if (symbol === "G") map.goals.push(pos);
      if (symbol === "r") map.noBuild.push(pos);
      if (symbol === "v") map.fences.push({ from: { row: row + 1, col }, to: pos, oneWay: true });
      if (symbol === "|") map.fences.push({ from: pos, to: { row, col: col + 1 }, oneWay: false });
      if (symbol in ITEMS) map.placements.push({ cells: [pos], items: ITEMS[symbol] });
      if (portal) map.links.push({ from: portal, to: pos, extra: 0, oneWay: false });
      if (/\d/.test(symbol)) portals.set(symbol, pos);
    });
  });
  return map;
}

/** Numbers from 0 up to 1, the same on every visit. */
function seeded(seed: number): () => number {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Carves passages by a depth-first walk over the cells whose row and column are odd. */
function maze(rows: number, cols: number): MapDocument {
  const random = seeded(7);
  const map = blankDocument(rows, cols);
  const onBorder = (index: number) =>
    index < cols || index >= (rows - 1) * cols || index % cols === 0 || index % cols === cols - 1;
  map.walls.forEach((_, index) => setCell(map, index, onBorder(index) ? BRUSHES.solid : BRUSHES.wall));
  const trail = [cols + 1];
  while (trail.length > 0) {
    const here = trail[trail.length - 1];
    map.walls[here] = 0;
    const steps = [1, -1, cols, -cols].filter((step) => map.walls[here + step] && map.walls[here + 2 * step]);
    if (steps.length === 0) {
      trail.pop();
      continue;
    }
    const step = steps[Math.floor(random() * steps.length)];
    map.walls[here + step] = 0;
    trail.push(here + 2 * step);
  }
  return { ...map, starts: [{ row: 1, col: 1 }], goals: [{ row: rows - 2, col: cols - 2 }] };
}

/** Smooth noise from 0 to 1 over a square, with hills about `spacing` cells apart. */
function noise(random: () => number, side: number, spacing: number): (row: number, col: number) => number {
  const width = Math.ceil(side / spacing) + 1;
  const heights = Float32Array.from({ length: width * width }, random);
  const blend = (a: number, b: number, share: number) => a + (b - a) * share * share * (3 - 2 * share);
  return (row, col) => {
    const corner = Math.floor(row / spacing) * width + Math.floor(col / spacing);
    const across = (col % spacing) / spacing;
    const above = blend(heights[corner], heights[corner + 1], across);
    const below = blend(heights[corner + width], heights[corner + width + 1], across);
    return blend(above, below, (row % spacing) / spacing);
  };
}

/** Peaks of solid rock and muddy valleys, with walls along one contour line between them. */
function highlands(side: number): MapDocument {
  const random = seeded(11);
  const [coarse, fine] = [noise(random, side, 70), noise(random, side, 19)];
  const map = blankDocument(side, side);
  for (let row = 0; row < side; row++) {
    for (let col = 0; col < side; col++) {
      const height = 0.8 * coarse(row, col) + 0.2 * fine(row, col);
      if (height > 0.74) setCell(map, row * side + col, BRUSHES.solid);
      else if (Math.abs(height - 0.5) < 0.014) setCell(map, row * side + col, BRUSHES.wall);
      else if (height < 0.32) setCell(map, row * side + col, BRUSHES.mud);
    }
  }
  map.starts = [{ row: 30, col: 30 }];
  map.goals = [{ row: side - 31, col: side - 31 }];
  for (const end of [...map.starts, ...map.goals]) setCell(map, indexOf(map, end), BRUSHES.open);
  return map;
}

export function firstExample(): MapDocument {
  return { ...drawn(DUNGEON), budget: 2 };
}

export const EXAMPLES: Record<string, () => MapDocument> = {
  Dungeon: firstExample,
  Swamp: () => ({ ...drawn(SWAMP), budget: 3, moves: "octile" }),
  Maze: () => ({ ...maze(35, 51), budget: 3 }),
  "Bomb zones": () => ({ ...drawn(CRYPT), budget: 3, view: "zones" }),
  "Weak points": () => ({ ...drawn(FORT), budget: 1, view: "corridor", within: "any" }),
  "Tower sites": () => ({ ...drawn(PASSES), budget: 0, view: "chokepoints" }),
  "Base defence": () => ({ ...drawn(BASE), budget: 1, view: "reinforce", margin: 2 }),
  Portals: () => ({ ...drawn(PORTALS), budget: 2 }),
  Ledges: () => ({ ...drawn(LEDGES), budget: 0 }),
  Hexagons: () => ({ ...drawn(SWAMP), budget: 2, moves: "hex-odd-r" }),
  "Wide unit": () => ({ ...drawn(GATES), budget: 1, size: 2 }),
  "Two spawns": () => ({ ...drawn(SPAWNS), budget: 0, view: "chokepoints", eachStart: true }),
  "Keys, doors": () => ({ ...drawn(VAULT), budget: 0, view: "check" }),
  "1000 × 1000": () => ({ ...highlands(1000), budget: 6 }),
  "Empty map": () => blankDocument(20, 30),
};
