import { MAX_UINT16, MAX_UINT32, budget, isWhole, optional, position } from "./checks.js";
import { record, refuse, unexpected, whole } from "./checks.js";
import { ends } from "./ends.js";
import * as engine from "./engine.js";
import { Field } from "./field.js";
import { checkLayers, copyLayers } from "./layers.js";
import { requireEngine } from "./load.js";
import { heading, query } from "./query.js";

export class Grid {
  #wasm;

  constructor(rows, cols, layers = {}) {
    requireEngine();
    this.#wasm = new engine.Grid(side("rows", rows), side("cols", cols), ...checkLayers(layers));
  }

  get rows() {
    return this.#live().rows();
  }

  get cols() {
    return this.#live().cols();
  }

  get(pos) {
    const [strength, cost] = this.#live().get(...position("pos", pos));
    if (cost === 0) return { kind: "solid" };
    return strength === 0 ? { kind: "open", cost } : { kind: "wall", strength, cost };
  }

  set(cells, cell) {
    this.#live().set(ends("pos", cells, this), ...strengthAndCost(cell));
  }

  link(from, to, options = {}) {
    const { extra = 0, oneWay = false } = record("options", options, ["extra", "oneWay"], "InvalidGrid");
    const paid = whole("extra", extra, 0, MAX_UINT16, "InvalidGrid");
    this.#live().link(pair(from, to), paid, optional("oneWay", oneWay, "boolean"));
  }

  fence(from, to, options = {}) {
    const { oneWay = false } = record("options", options, ["oneWay"], "InvalidGrid");
    this.#live().fence(pair(from, to), optional("oneWay", oneWay, "boolean"));
  }

  restore(from, to) {
    this.#live().restore(pair(from, to));
  }

  setNoBuild(cells, noBuild = true) {
    this.#live().set_no_build(ends("cells", cells, this), optional("noBuild", noBuild, "boolean"));
  }

  place(cells, items = {}) {
    const isText = typeof items === "string";
    const lists = Object.entries(isText ? {} : record("items", items, ["gives", "needs", "uses"], "InvalidGrid"));
    const pairs = lists.flatMap(([verb, list = []]) => [list].flat().map((item) => [verb, itemName(verb, item)]));
    const [verbs, names] = [0, 1].map((part) => pairs.map((pair) => pair[part]));
    this.#live().place(ends("cells", cells, this), isText ? items : "", verbs, names);
  }

  get placements() {
    return JSON.parse(this.#live().placements());
  }

  get links() {
    return JSON.parse(this.#live().links());
  }

  get fences() {
    return JSON.parse(this.#live().fences());
  }

  get noBuild() {
    return JSON.parse(this.#live().no_build());
  }

  layers() {
    return copyLayers(this.#live());
  }

  write(options = {}) {
    const keys = ["starts", "goals", "budget", "settings", "name"];
    const { starts = [], goals = [], budget: breaks, settings, name } = record("options", options, keys);
    const limit = breaks === undefined || breaks === null ? undefined : budget("budget", breaks);
    const cells = [ends("starts", starts, this), ends("goals", goals, this)];
    const first = settings === undefined && name === undefined ? undefined : heading(settings, name);
    return JSON.parse(this.#live().write(...cells, limit, first));
  }

  shortest(start, goal, options) {
    return JSON.parse(this.#live().answer(query(this, "shortest", start, goal, options)));
  }

  shortestCost(start, goal, options) {
    return this.#live().shortest_cost(query(this, "shortest", start, goal, options)) ?? null;
  }

  breaksNeeded(start, goal, options) {
    return this.#live().breaks_needed(query(this, "fewestBreaks", start, goal, options)) ?? null;
  }

  fewestBreaks(start, goal, options) {
    return JSON.parse(this.#live().answer(query(this, "fewestBreaks", start, goal, options)));
  }

  closest(start, goal, options) {
    return JSON.parse(this.#live().answer(query(this, "closest", start, goal, options)));
  }

  tradeoff(start, goal, options) {
    return JSON.parse(this.#live().answer(query(this, "tradeoff", start, goal, options)));
  }

  shortcuts(start, goal, options) {
    return JSON.parse(this.#live().answer(query(this, "shortcuts", start, goal, options)));
  }

  whyNoRoute(start, goal, options) {
    return this.#live().why_no_route(query(this, "shortest", start, goal, options)) ?? null;
  }

  distances(start, options) {
    return this.#live().table(query(this, "distances", start, options)).into_cells();
  }

  distancesToGoal(goal, options) {
    return this.#live().table(query(this, "distancesToGoal", goal, options)).into_cells();
  }

  field(goal, options) {
    return new Field(this.#live().field(query(this, "distancesToGoal", goal, options)));
  }

  zones(start, options) {
    return this.#live().table(query(this, "zones", start, options)).into_cells();
  }

  check(start, goal, options) {
    const answer = this.#live().answer_with_reasons(query(this, "check", start, goal, options));
    const [{ ok, goals }, reasons] = JSON.parse(answer);
    return { ok, goals: goals.map((verdict, index) => ({ ...verdict, reason: reasons[index] })) };
  }

  corridor(start, goal, options) {
    const table = this.#live().table(query(this, "corridor", start, goal, options));
    return { ...JSON.parse(table.details()), corridor: table.into_cells() };
  }

  chokepoints(start, goal, options) {
    return JSON.parse(this.#live().answer(query(this, "chokepoints", start, goal, options)));
  }

  reinforce(start, goal, options) {
    const answer = this.#live().answer_with_reasons(query(this, "reinforce", start, goal, options));
    const [plan, [reason]] = JSON.parse(answer);
    return { ...plan, reason };
  }

  picture(question, ...args) {
    return this.#live().picture(query(this, question, ...args));
  }

  free() {
    this.#wasm?.free();
    this.#wasm = undefined;
  }

  #live() {
    return this.#wasm ?? refuse("this grid has been freed");
  }
}

/** The library has the real limits, and words for them. */
function side(name, value) {
  if (!isWhole(value, 0, Infinity)) unexpected(name, "a whole number from 1", value, "InvalidGrid");
  if (value > MAX_UINT32) refuse(`${value} ${name} are too many for a map`, "SizeLimit");
  return value;
}

function itemName(verb, item) {
  return typeof item === "string" ? item : unexpected(verb, "a string, or an array of them", item, "InvalidGrid");
}

function pair(from, to) {
  return [...position("from", from), ...position("to", to)];
}

/** Each is 0 where the cell has none. */
function strengthAndCost(cell) {
  const { kind, strength = 1, cost = 1 } = record("a cell", cell, ["kind", "strength", "cost"], "InvalidGrid");
  const amount = (name, value) => whole(name, value, 1, MAX_UINT16, "InvalidGrid");
  if (kind === "open") return [0, amount("cost", cost)];
  if (kind === "wall") return [amount("strength", strength), amount("cost", cost)];
  if (kind === "solid") return [0, 0];
  unexpected("kind", '"open", "wall" or "solid"', kind, "InvalidGrid");
}
