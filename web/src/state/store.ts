// The current map, and the history of its edits.
import { type Cell, cellAt, contains, indexOf, sameCell, setCell } from "./cells";
import { type Features, type MapDocument, type Pos, samePlaces, type Settings, settingsOf } from "./document";

export type Ends = "starts" | "goals";

export type Change =
  /** Another map, or another size. */
  | { kind: "map" }
  /** Painted cells, or moved ends. */
  | { kind: "edit"; cells: number[] }
  | { kind: "settings" };

/** The values that an edit overwrote. */
interface Step {
  fields: Partial<MapDocument>;
  cells: Map<number, Cell>;
}

const MAX_STEPS = 500;
const MAX_HISTORY_BYTES = 128 * 2 ** 20;
/** An estimate for an entry of `Step.cells`. */
const BYTES_PER_CELL = 80;

function bytesOf({ fields: { walls, costs, solid }, cells }: Step): number {
  return [walls, costs, solid].reduce((sum, layer) => sum + (layer?.byteLength ?? 0), cells.size * BYTES_PER_CELL);
}

/** Painting changes the layers in place, so that a stroke costs the same on a map of any size. */
export class Store {
  private readonly past: Step[] = [];
  private future: Step[] = [];
  private stroke: Step | undefined;
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(private current: MapDocument) {}

  get map(): MapDocument {
    return this.current;
  }

  get canUndo(): boolean {
    return this.past.length > 0 || this.stroke !== undefined;
  }

  get canRedo(): boolean {
    return this.future.length > 0 && this.stroke === undefined;
  }

  /** Calls the listener now, and after each change. */
  watch(listener: (change: Change) => void): void {
    this.listeners.push(listener);
    listener({ kind: "map" });
  }

  /** Settings are ways to look at a map, so undo passes over them. */
  configure(settings: Partial<Settings>): void {
    this.current = { ...this.current, ...settings };
    this.announce({ kind: "settings" });
  }

  /** Turns to another map. The history is of the last one, so it is forgotten. */
  open(map: MapDocument): void {
    this.past.length = 0;
    this.future = [];
    this.stroke = undefined;
    this.current = map;
    this.announce({ kind: "map" });
  }

  replace(fields: Partial<MapDocument>): void {
    this.endStroke();
    this.record(this.apply({ fields, cells: new Map() }));
    this.announce({ kind: "map" });
  }

  /** Adds to the stroke under way. Cells off the map are skipped. */
  paint(positions: Pos[], brush: Cell): void {
    const cells: number[] = [];
    for (const pos of positions.filter((pos) => contains(this.current, pos))) {
      const index = indexOf(this.current, pos);
      const before = cellAt(this.current, index);
      if (sameCell(before, brush)) continue;
      const overwritten = this.openStroke().cells;
      if (!overwritten.has(index)) overwritten.set(index, before);
      setCell(this.current, index, brush);
      cells.push(index);
    }
    if (cells.length > 0) this.announce({ kind: "edit", cells });
  }

  /** Adds to the stroke under way. */
  placeEnds(ends: Ends, positions: Pos[]): void {
    if (!samePlaces(this.current[ends], positions)) this.put(ends, positions);
  }

  /** Adds to the stroke under way. */
  put<Field extends Ends | keyof Features>(field: Field, value: MapDocument[Field]): void {
    this.openStroke().fields[field] ??= this.current[field];
    this.current = { ...this.current, [field]: value };
    this.announce({ kind: "edit", cells: [] });
  }

  /** Takes another version of this map as one step, and keeps the settings. */
  catchUp(newer: MapDocument): void {
    const { current } = this;
    const fields: Partial<MapDocument> = { ...newer };
    for (const setting of Object.keys(settingsOf(newer))) delete fields[setting as keyof Settings];
    if (newer.rows !== current.rows || newer.cols !== current.cols) return this.replace(fields);
    for (const layer of ["walls", "costs", "solid"] as const) delete fields[layer];
    const step: Step = { fields, cells: new Map() };
    newer.walls.forEach((_, index) => {
      if (!sameCell(cellAt(newer, index), cellAt(current, index))) step.cells.set(index, cellAt(newer, index));
    });
    this.endStroke();
    this.record(this.apply(step));
    this.announceStep(step);
  }

  /** Makes one step of all that was painted and placed since the last. */
  endStroke(): void {
    if (this.stroke) this.record(this.stroke);
    this.stroke = undefined;
  }

  cancelStroke(): void {
    const stroke = this.stroke;
    if (!stroke) return;
    this.stroke = undefined;
    this.apply(stroke);
    this.announceStep(stroke);
  }

  undo(): void {
    this.endStroke();
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.endStroke();
    this.travel(this.future, this.past);
  }

  private openStroke(): Step {
    return (this.stroke ??= { fields: {}, cells: new Map() });
  }

  private travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.apply(step));
    this.announceStep(step);
  }

  /** Returns the step that takes this one back. */
  private apply({ fields, cells }: Step): Step {
    const keys = Object.keys(fields) as (keyof MapDocument)[];
    const back: Step = { fields: Object.fromEntries(keys.map((key) => [key, this.current[key]])), cells: new Map() };
    this.current = { ...this.current, ...fields };
    for (const [index, cell] of cells) {
      back.cells.set(index, cellAt(this.current, index));
      setCell(this.current, index, cell);
    }
    return back;
  }

  private record(step: Step): void {
    this.future = [];
    this.past.push(step);
    let bytes = this.past.reduce((sum, kept) => sum + bytesOf(kept), 0);
    while (this.past.length > MAX_STEPS || (this.past.length > 1 && bytes > MAX_HISTORY_BYTES)) {
      bytes -= bytesOf(this.past[0]);
      this.past.shift();
    }
  }

  private announceStep({ fields, cells }: Step): void {
    this.announce(fields.walls ? { kind: "map" } : { kind: "edit", cells: [...cells.keys()] });
  }

  private announce(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
