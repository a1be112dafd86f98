import { BRUSHES, type Cell, indexOf, setCell } from "./cells";
import { blankDocument, type MapDocument } from "./document";

const DUNGEON = `
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
X.......#.......#.....#.......X
X.......#.............#.......X
X..#.#..#..XX...#.....#..#.#..X
X.......#..XX...#.....#.......X
X.......#.......#.....#..#.#..X
X.......#.......#.....#.......X
X##.##########.####.#######.##X
X.......#.......#.....#.......X
X.S.....#..~~~..#.....#.......X
X.......#.~~~~~.#.....#.....G.X
X.......#.~~~~~.#..X..#.......X
X.......#..~~~..#.....#..XX...X
X.......#.......#.....#.......X
X####.###.######%###.##%%%%.%%X
X.......#.......%.....#.......X
X.......#..#.#..%.....#.......X
X.~~....#.......%.............X
X~~~~...........%.....#.......X
X~~~~...#.......%.....#.......X
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`;

const SWAMP = `
......~~~~~.......##....~~~~....
.S...~~~~~~~......##...~~~~~~...
.....~~~~~~~~.....%%...~~~~~~~..
....~~~~XX~~~~....%%....~~~~~~..
....~~~XXXX~~~....%%......~~~...
.....~~~XX~~~~~...%%............
..#...~~~~~~~~~~..%%%...XX......
..##....~~~~~~~~~..%%..XXXX..~~.
..###.....~~~~~~~~.%%...XX..~~~~
...###......~~~~~~~~#~~....~~~~~
.....#..~~....~~~~~~#~~~~~~~~~~.
.......~~~~.....~~~~%~~~~~~~~...
~~....~~~~~~.......%%.~~~~......
~~~...~~~~~~~.....%%%....#####..
~~~~...~~~~~~~~...%%.....#...#..
~~~~~....~~~~~~~..%%..~~.#.G.#..
~XX~~~.....~~~~~..%%.~~~~#...#..
XXXX~~~......~~...##.~~~~##~##..
XXXX~~~~...............~~~~~~~..
XXX~~~~~~.........##....~~~~~...`;

/** Each bomb opens more rooms, and the vault at the bottom right is beyond the budget. */
const CRYPT = `
XXXXXXXXXXXXXXXXXXXXXXXXXXXXX
X......X......X......X......X
X.S...........#......X......X
X......X......#......%...G..X
X......X......X......%......X
XXX.XXXXXX##XXXXX.XXXX......X
X......X......X......X......X
X......X......X......XXXXXXXX
X..XX..X..~~.........X......X
X..XX..X..~~..X......#......X
X......X......X......#......X
XXX##XXXXXXXXXXXX##XXX......X
X......X......X......XXX%%XXX
X......#......X......X......X
X......#.............X......X
X......X......X......X......X
XXXXXXXXXXXXXXXXXXXXXXXXXXXXX`;

/** Its walls look thick all round, but one bomb gets through in three places. */
const FORT = `
.............................
.S.....~~~...................
......~~~~~..................
.........###############.....
.........###############.....
..XX.....##.....#.....##.....
..XXX....##...........##..X..
...X.....#......#.....##..X..
.........##.....#..G..##.....
.........####.###......#.....
....~~...##.....#.....##.....
...~~~~..##.....#.....##.....
....~~...#####.#########.....
.........###############.....
.............................
.............................`;

/** A game must refuse a tower in the one pass, and a player wants one where the detour is longest. */
const PASSES = `
XXXXXXXXXXXXXXXXXXXXXXXXXXXXX
X......#.......XX.....#.....X
X.S....#.......XX...........X
X..............XX.....#.....X
X......#.......XX.....#.....X
X......#..XX...XX..##.......X
X......#..XX..........#..G..X
X......#.......XX.....#.....X
X.~~...#.......XX.....#.....X
X~~~~..#.......XX.....#..~~.X
X~~~~..#.......XX.....#.~~~~X
X.~~...#...~~..XX.....#.~~~~X
X.........~~~~.XX.....#..~~.X
XXXXXXXXXXXXXXXXXXXXXXXXXXXXX`;

/** Closing the two passes twice takes fewer walls than mending the base. */
const BASE = `
.......XXXX..................
.S.....XXXX..................
.......XXXX.....####..####...
................#........#...
.......XXXX.....#........#...
..~~..XXXXX..............#...
XXXXXXXXXXXX.........G...#...
XXXXXXXXXXX..................
.....XXXXXX.....#............
.......XXXX.....#........#...
................####...###...
.............~~..............
.S.....XXXX.~~~~.............
.......XXXX..~~..............`;

const SYMBOLS: Record<string, Cell> = {
  "#": BRUSHES.wall,
  "%": BRUSHES.strongWall,
  "~": BRUSHES.mud,
  X: BRUSHES.solid,
};

function drawn(text: string): MapDocument {
  const lines = text.trim().split("\n");
  const map: MapDocument = { ...blankDocument(lines.length, lines[0].length), starts: [], goals: [] };
  map.chosen = { starts: [], goals: [] };
  lines.forEach((symbols, row) => {
    [...symbols].forEach((symbol, col) => {
      setCell(map, indexOf(map, { row, col }), SYMBOLS[symbol] ?? BRUSHES.open);
      if (symbol === "S") map.starts.push({ row, col });
      if (symbol === "G") map.goals.push({ row, col });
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
  "1000 × 1000": () => ({ ...highlands(1000), budget: 6 }),
  "Empty map": () => blankDocument(20, 30),
};
