import type { Diagnosis, Settings } from "./read.js";

export * from "./read.js";

/**
 * Loads the engine, in a browser, a worker or Node. Await it before anything else; later calls do
 * nothing more.
 */
export default function init(): Promise<void>;
/** The same, where a bundler has moved the WebAssembly files. A file that is already loaded stays. */
export default function init(files: WasmFiles | undefined): Promise<void>;

/** The URL or the bytes of each file. One that is not given is looked for beside the package's code. */
export interface WasmFiles {
  /** Of "wallbreak/engine.wasm". */
  engine?: string | URL | Uint8Array | ArrayBuffer;
  /** Of "wallbreak/readers.wasm", which the first `read` or `inspect` loads. */
  readers?: string | URL | Uint8Array | ArrayBuffer;
}

/** The place of a cell, counted from 0 at the top left. */
export interface Pos {
  row: number;
  col: number;
}

/** A value for each cell, in reading order. It stands for the positions that are true, or not 0. */
export type Mask = Uint8Array | readonly boolean[];

/** One position or several. With several, a route takes whichever is best. */
export type Ends = Pos | readonly Pos[] | Mask;

/** The most that the strengths of a route's broken walls may add up to. */
export type Budget = number | "any";

/**
 * A diagonal step pays cost × √2 with "octile", and the plain cost with "king". In "hex-odd-r" the odd
 * rows lie half a cell to the right, and in "hex-odd-q" the odd columns half a cell lower.
 */
export type Moves = "four" | "octile" | "king" | "hex-odd-r" | "hex-even-r" | "hex-odd-q" | "hex-even-q";

/** What a diagonal step needs of the two cells beside it, on the unbroken map. */
export type Corners = "both-open" | "one-open" | "ignore";

export interface Options {
  breaks: Budget;
  /** "four" unless given. */
  moves?: Moves;
  /** "both-open" unless given. */
  corners?: Corners;
  /** The side of a walker that covers a square of cells. Its position is the top left one. */
  size?: number;
  /** For every question, a route that costs more does not exist. */
  maxCost?: number;
  /** In bytes. A search that needs more throws the kind "MemoryLimit". */
  maxMemory?: number;
}

export interface DistancesOptions extends Options {
  /**
   * A whole number from 0 for each start of `distances`, or else for each goal. It is added to the
   * cost of every route that begins or ends there, and counts towards `maxCost`.
   */
  initial?: ArrayLike<number>;
}

/** A step pays the cost of the cell that it enters, and entering a wall spends its strength. */
export interface Cell {
  kind: "open" | "wall" | "solid";
  /** Of a wall, from 1 to 65535; 1 unless given. */
  strength?: number;
  /** Of any cell that is not solid, from 1 to 65535; 1 unless given. */
  cost?: number;
}

/** A thin wall between two neighbours. If it is `oneWay`, it stops only the step from `from` to `to`. */
export interface Fence {
  from: Pos;
  to: Pos;
  oneWay: boolean;
}

/** One more step between any two cells. If it is `oneWay`, it leads only from `from` to `to`. */
export interface Link extends Fence {
  /** What it pays beyond the cost of the cell that it enters, from 0 to 65535. */
  extra: number;
}

/** Each is an item, such as "red" or "coin:5", or several. A thing that needs or uses any is a door. */
export interface Items {
  gives?: string | readonly string[];
  needs?: string | readonly string[];
  uses?: string | readonly string[];
}

/** One entry of the order of a walk. */
export interface Deed {
  at: Pos;
  did: "took" | "opened" | "broke";
  /** The items that it gets or that the door asks for; null for a wall. */
  name: string | null;
}

/** A value for each cell, in reading order. */
export interface Layers {
  /** The strength of a wall, and 0 for an open cell. */
  walls?: ArrayLike<number | boolean>;
  /** From 1; all 1 unless given. */
  costs?: ArrayLike<number>;
  /** Not 0 for a cell that is never entered, whatever the other layers say. */
  solid?: ArrayLike<number | boolean>;
}

export interface Route {
  found: true;
  cost: number;
  steps: number;
  /** The length of `path`. */
  cells: number;
  /** The strengths of the broken walls, added up. */
  breaks: number;
  /** From the start to the end, both included. */
  path: Pos[];
  broken: Pos[];
}

export interface NoRoute {
  found: false;
  /** The smallest budget with a route within `maxCost`; null if no budget is enough. */
  breaks_needed: number | null;
  /** With `maxCost`: whether that limit is the cause. */
  over_max_cost?: boolean;
}

/** Without a route, `points` is empty and the cause stands beside it. */
export interface Tradeoff extends Partial<Omit<NoRoute, "found">> {
  points: { breaks: number; cost: number }[];
}

export interface Shortcuts {
  /** The cost without a break. It is null, as is each `saves`, if there is no such route. */
  baseline: number | null;
  /** By cost, then in reading order. */
  shortcuts: { wall: Pos; cost: number; saves: number | null }[];
}

export interface ShortcutsOptions extends Partial<Options> {
  /** Keeps only so many of the best. */
  top?: number;
  /** Keeps only those that save at least so much. Without a baseline, all stay. */
  minSaves?: number;
}

/** A goal for `check`, such as one of the `namedGoals` of `read`. It needs at least one cell. */
export interface NamedGoal {
  name: string | null;
  cells: Ends;
}

export interface CheckOptions extends Options {
  /** Under a goal's name, the fewest breaks that it must need. A name that no goal has is an error. */
  atLeast?: Readonly<Record<string, number>>;
  /** Each goal must pass from every start. */
  eachStart?: boolean;
}

export interface Check {
  /** Whether every goal passes. */
  ok: boolean;
  /** In the reading order of `at`. */
  goals: {
    /** Null for a goal that was given as a position. */
    name: string | null;
    /** Its first cell. */
    at: Pos;
    /**
     * The fewest breaks to any of its cells; null if no budget is enough. With items it is the least
     * budget to begin with, and is absent if that is above `breaks`.
     */
    breaks_needed: number | null;
    /** With items: what a walk that gets there takes, opens and breaks. */
    order?: Deed[];
    ok: boolean;
    /** Why it fails, as a sentence; null if it passes. */
    reason: string | null;
  }[];
}

export interface CorridorOptions extends Options {
  /** How much dearer than the baseline a route may be; 0 unless given. */
  within?: number | "any";
}

/** Without a route, `baseline` is null and the cause stands beside it. */
export interface Corridor extends Partial<Omit<NoRoute, "found">> {
  /** The cost of the shortest route. */
  baseline: number | null;
  /** The least cost of a route through each cell, in reading order; Infinity outside the corridor. */
  corridor: Float64Array<ArrayBuffer>;
}

export interface ChokepointsOptions extends Options {
  /** Keeps only so many of the first. */
  top?: number;
  /** A cell counts by its worst start. */
  eachStart?: boolean;
}

/** Without a route, `baseline` is null and the cause stands beside it. */
export interface Chokepoints extends Partial<Omit<NoRoute, "found">> {
  /** The cost of the shortest route. */
  baseline: number | null;
  /** Those that leave no route, whose `cost` and `adds` are null; then the dearest; then in reading order. */
  chokepoints: { cell: Pos; cost: number | null; adds: number | null }[];
}

export interface ReinforceOptions extends Omit<Options, "maxCost"> {
  /** Nothing is built within so many rows and columns of a start or a goal; 0 unless given. */
  margin?: number;
  /** Cells that nothing is built on. */
  reserved?: Ends;
}

export interface Reinforcement {
  /** Whether some walls are enough. */
  found: boolean;
  /** In reading order. Empty if none are needed, or none are enough. */
  walls: Pos[];
  /** Why no walls are enough, as a sentence; null if some are. */
  reason: string | null;
}

/** The methods of a grid whose answers can be drawn. */
export type Question =
  | "shortest"
  | "fewestBreaks"
  | "closest"
  | "tradeoff"
  | "shortcuts"
  | "distances"
  | "distancesToGoal"
  | "zones"
  | "check"
  | "corridor"
  | "chokepoints"
  | "reinforce";

/**
 * A rectangular map of open cells, walls and solid cells.
 *
 * Answers have the shapes of the command line's JSON. "No route" is an answer; bad input throws a
 * {@link WallbreakError} and changes nothing.
 */
export class Grid {
  /** Copies the layers. Without any, every cell is open and costs 1. */
  constructor(rows: number, cols: number, layers?: Layers);

  readonly rows: number;
  readonly cols: number;

  get(pos: Pos): Cell;
  /** Changes the cell at each position, in constant time for each. */
  set(cells: Ends, cell: Cell): void;
  /** Like any step, a link pays for the cell that it enters, and breaks it if it is a wall. */
  link(from: Pos, to: Pos, options?: { extra?: number; oneWay?: boolean }): void;
  /** No budget breaks a fence. */
  fence(from: Pos, to: Pos, options?: { oneWay?: boolean }): void;
  /** Removes any link and any fence between two cells. */
  restore(from: Pos, to: Pos): void;
  /** Says whether `reinforce` must leave these cells as they are, and `chokepoints` leave them out. */
  setNoBuild(cells: Ends, noBuild?: boolean): void;
  /** Copies. Two links or fences that mirror each other are one. */
  readonly links: Link[];
  readonly fences: Fence[];
  readonly noBuild: Pos[];
  /**
   * Puts one thing on all the cells, for `check`. The items may also be the text of a rule, such as
   * "gives=red". With none, it removes every thing that touches the cells.
   */
  place(cells: Ends, items?: Items | string): void;
  /** The things with items, which are text here. */
  readonly placements: { cells: Pos[]; items: string }[];
  /** A copy of the cells, as the constructor takes them. */
  layers(): { walls: Uint16Array<ArrayBuffer>; costs: Uint16Array<ArrayBuffer>; solid: Uint8Array<ArrayBuffer> };
  /**
   * The map as text that `read` and the command line read back as it is. With `settings` or a `name` for
   * the files, its first line also says the settings, and any ends that the cells cannot mark.
   */
  write(options?: { starts?: Ends; goals?: Ends; budget?: Budget | null; settings?: Settings; name?: string }): MapText;

  /** The route of least cost; among those, one with the fewest breaks. */
  shortest(start: Ends, goal: Ends, options: Options): Route | NoRoute;
  /** The cost of `shortest`, found with less memory; null if there is no route. */
  shortestCost(start: Ends, goal: Ends, options: Options): number | null;
  /** The smallest budget that has a route, whatever `breaks` is; null if no budget is enough. */
  breaksNeeded(start: Ends, goal: Ends, options?: Partial<Options>): number | null;
  /** The route with the fewest breaks; among those, one of least cost. `breaks` is "any" unless given. */
  fewestBreaks(start: Ends, goal: Ends, options?: Partial<Options>): Route | NoRoute;
  /** The shortest route, or else the route to the cell in reach that is nearest a goal. */
  closest(start: Ends, goal: Ends, options: Options): (Route | NoRoute) & { reached: boolean };
  /** Every pair of breaks and cost that no route beats on both. `breaks` is "any" unless given. */
  tradeoff(start: Ends, goal: Ends, options?: Partial<Options>): Tradeoff;
  /** Each wall that, broken alone, makes a route cheaper or possible. `breaks` is "any" unless given. */
  shortcuts(start: Ends, goal: Ends, options?: ShortcutsOptions): Shortcuts;
  /** A sentence such as "no route: needs 3 breaks, the budget is 1"; null if there is a route. */
  whyNoRoute(start: Ends, goal: Ends, options: Options): string | null;
  /** The least cost from a start to each cell, in reading order; Infinity where out of reach. */
  distances(start: Ends, options: DistancesOptions): Float64Array<ArrayBuffer>;
  /** The least cost from each cell to a goal, in reading order; Infinity where out of reach. */
  distancesToGoal(goal: Ends, options: DistancesOptions): Float64Array<ArrayBuffer>;
  /** The way to a goal from every cell, for every budget up to `breaks`, from one search. */
  field(goal: Ends, options: DistancesOptions): Field;

  /**
   * The fewest breaks from a start to each cell, in reading order; Infinity where out of reach.
   * `breaks` is "any" unless given.
   */
  zones(start: Ends, options?: Partial<Options>): Float64Array<ArrayBuffer>;
  /** Judges each goal on its own, with the whole budget. A named goal is reached at any of its cells. */
  check(start: Ends, goal: Ends | NamedGoal | readonly (Pos | NamedGoal)[], options: CheckOptions): Check;
  /** Where a good route can go. The way to a cell and the way on from it share the budget. */
  corridor(start: Ends, goal: Ends, options: CorridorOptions): Corridor;
  /** Each cell, other than the ends, that leaves no route or only a dearer one if it is made solid. */
  chokepoints(start: Ends, goal: Ends, options: ChokepointsOptions): Chokepoints;
  /** The fewest open cells to turn into walls of strength 1, so that no route fits the budget. */
  reinforce(start: Ends, goal: Ends, options: ReinforceOptions): Reinforcement;

  /** Asks a question with the arguments of its method, and gives the answer over the map as a PNG file. */
  picture<Name extends Question>(question: Name, ...args: Parameters<Grid[Name]>): Uint8Array<ArrayBuffer>;

  /** Releases the memory now, rather than when the garbage collector gets to it. Any later use throws. */
  free(): void;
}

/**
 * It shows the grid as it was: make a new one after an edit. More breaks left than the field's
 * budget count as that budget.
 */
export interface Field {
  /** The cost of the shortest route from `pos`; null if there is none. */
  cost(pos: Pos, breaksLeft: Budget): number | null;
  /** That cost for each cell, in reading order; Infinity where out of reach. */
  costs(breaksLeft: Budget): Float64Array<ArrayBuffer>;
  /**
   * Every step from `pos` that gets nearer, the best first. A step gets nearer if the cost there,
   * with the breaks then left, is below the cost at `pos`.
   */
  steps(pos: Pos, breaksLeft: Budget): Pos[];
  /**
   * The second cell of the shortest route; null if there is no route, or it ends at `pos`. If it is
   * a wall, take its strength off the breaks left.
   */
  nextStep(pos: Pos, breaksLeft: Budget): Pos | null;
  /** That route; null if there is none. */
  route(pos: Pos, breaksLeft: Budget): Route | null;
  /** Releases the memory now, rather than when the garbage collector gets to it. Any later use throws. */
  free(): void;
}

export interface MapText {
  map: string;
  /** The rules that the map needs; empty if the format's own symbols are enough. */
  legend: string;
  /** A marker stands alone on an open cell. If one start cannot, none is marked. */
  marksStarts: boolean;
  marksGoals: boolean;
  /** With `settings` or a `name`: the tool's command for NAME.txt and NAME.legend. */
  command?: string;
}

/** Red, green and blue, from 0 to 255. */
export type Colour = [number, number, number];

export interface Palette {
  open: Colour;
  costly: Colour;
  wall: Colour;
  strongWall: Colour;
  solid: Colour;
  route: Colour;
  broken: Colour;
  /** A wall that `reinforce` would build. */
  newWall: Colour;
  start: Colour;
  goal: Colour;
  link: Colour;
  fence: Colour;
  item: Colour;
  door: Colour;
  /** 256 colours, from purple for near to yellow for far. */
  heat: Colour[];
}

/** The colours of the command line's pictures. */
export function palette(): Palette;

/** What bad input or a limit throws. Its message gives the cause. */
export interface WallbreakError extends Error {
  kind:
    | "InvalidMap"
    | "UnknownSymbol"
    | "Ambiguous"
    | "InvalidLegend"
    | "MissingLayer"
    | "MissingLevel"
    | "Io"
    | "InvalidGrid"
    | "InvalidQuery"
    | "OffMap"
    | "MissingEndpoint"
    | "SizeLimit"
    | "MemoryLimit"
    | "OutOfMemory";
  /** The layers, levels or goals to choose from, or the formats that would settle "Ambiguous". They may be the file's own text. */
  choices: string[];
  /** The symbol that needs a rule, or whose rule is at fault. It is the file's own text. */
  symbol?: string;
  diagnosis?: Diagnosis;
}
