// The maps of the examples. A pair of the same digit is a link, `v` lies above a ledge, `|` left of a fence, and
// nothing is built on `r`. The letters of keys and doors are in `examples.ts`.

export const DUNGEON = `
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

export const SWAMP = `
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
export const CRYPT = `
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
export const FORT = `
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
export const PASSES = `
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
export const BASE = `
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

/** The portals finish it without a bomb, and each bomb cuts off a part of their detour. */
export const PORTALS = `
XXXXXXXXXXXXXXXXXXXXXXX
X......##......##.....X
X.S....##..2...##..G..X
X......##......##.....X
X......##.~~~..#####.#X
X...1..##~~~~..##.....X
X......##.~~...##.....X
X......##....1.##..2..X
X......##......##.....X
XXXXXXXXXXXXXXXXXXXXXXX`;

/** The way down is short. Swap the ends to see the way back. */
export const LEDGES = `
XXXXXXXXXXXXXXXXXXXXXXX
X..S..................X
Xvvvvvvvvvvvvvvvvvv...X
X.........|...........X
X.........|...........X
X...vvvvvvvvvvvvvvvvvvX
X......|..............X
X......|......G.......X
XXXXXXXXXXXXXXXXXXXXXXX`;

/** The doorways are too narrow for a tank, which must widen one or go round. */
export const GATES = `
XXXXXXXXXXXXXXXXXXXXXXXX
X.......#.......#......X
X.S.............#...G..X
X.......#..............X
X.......#.......#......X
X.......#.......#......X
X.......#..XX...#......X
X.......#..XX...#......X
X...............#......X
X......................X
X.......#..............X
XXXXXXXXXXXXXXXXXXXXXXXX`;

/** No one cell cuts off both spawns, but a game must keep a route for each. */
export const SPAWNS = `
XXXXXXXXXXXXXXXXXXXXXXX
X.....XXXXXX..........X
X.S....rr.............X
X.....XXXXXX..........X
XXXXXXXXXXXX......G...X
X.....XXXXXX..........X
X.S...................X
X.....XXXXXX..........X
XXXXXXXXXXXXXXXXXXXXXXX`;

/** The bomb opens the room of the red key, whose door hides the blue one. */
export const VAULT = `
XXXXXXXXXXXXXXXXXXX
X.....X...o.X.....X
X..S........A..b..X
X.....X.....X.....X
XXX#XXXXX.XXXXXXXXX
X.....X.....X.....X
X..a..X.....B..G..X
X.....X.....X.....X
XXXXXXXXXXXXXXXXXXX`;
