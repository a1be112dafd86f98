// A question's arguments, checked and handed to wasm.
import { MAX_UINT32, budget, isArray, isRecord, isWhole, optional } from "./checks.js";
import { record, refuse, unexpected, whole } from "./checks.js";
import { ends, isMask } from "./ends.js";
import * as engine from "./engine.js";

const COMMON = ["breaks", "moves", "corners", "size", "maxCost", "maxMemory"];

/** Each question, with the options that only it takes. */
const QUESTIONS = {
  shortest: [],
  fewestBreaks: [],
  closest: [],
  tradeoff: [],
  shortcuts: ["top", "minSaves"],
  distances: ["initial"],
  distancesToGoal: ["initial"],
  zones: [],
  check: ["atLeast", "eachStart"],
  corridor: ["within"],
  chokepoints: ["top", "eachStart"],
  reinforce: ["margin", "reserved"],
};

/** Takes the arguments of the method that `question` names. The call that takes the query also frees it. */
export function query(grid, question, ...args) {
  if (typeof question !== "string" || !Object.hasOwn(QUESTIONS, question)) {
    unexpected("question", `one of ${Object.keys(QUESTIONS).join(", ")}`, question);
  }
  const [start, goal, options = {}] = withBothEnds(question, args);
  const { breaks, moves, corners, maxCost } = record("options", options, [...COMMON, ...QUESTIONS[question]]);
  const { plain, named } = question === "check" ? splitGoals(goal) : { plain: goal, named: [] };
  const [starts, goals] = [ends("start", start, grid), ends("goal", plain, grid)];
  let made = new engine.Query(
    question,
    starts,
    goals,
    breaks === undefined ? undefined : budget("breaks", breaks),
    optional("moves", moves, "string"),
    optional("corners", corners, "string"),
    optional("maxCost", maxCost, "number"),
  );
  try {
    if (named.length > 0) made = made.with_named_goals(...namedGoals(named, grid));
    const { top, minSaves, atLeast, within, margin, reserved, initial, maxMemory, size, eachStart } = options;
    if (initial !== undefined) {
      const [end, cells] = question === "distances" ? ["start", starts] : ["goal", goals];
      made = made.with_initial(cells, initialCosts(initial, end, cells.length / 2));
    }
    if (maxMemory !== undefined) made = made.with_memory_limit(count("maxMemory", maxMemory));
    if (size !== undefined) made = made.with_size(count("size", size));
    if (optional("eachStart", eachStart, "boolean")) made = made.with_each_start();
    if (top !== undefined) made = made.with_top(count("top", top));
    if (minSaves !== undefined) made = made.with_min_saves(amount("minSaves", minSaves));
    if (within !== undefined) made = made.with_within(extraCost(within));
    if (margin !== undefined) made = made.with_margin(count("margin", margin));
    if (reserved !== undefined) made = made.with_reserved(ends("reserved", reserved, grid));
    for (const [name, least] of demands(atLeast)) made = made.with_at_least(name, least);
    return made;
  } catch (error) {
    made.free();
    throw error;
  }
}

/** What the first line of a written map is to say. The call that takes it also frees it. */
export function heading(settings = {}, name = "map") {
  const keys = ["command", "moves", "corners", "size", "eachStart", "within", "margin"];
  const { command, moves, corners, size, eachStart, within, margin } = record("settings", settings, keys);
  return new engine.Heading(
    ...Object.entries({ name, command, moves, corners }).map(([key, value]) => optional(key, value, "string")),
    size === undefined ? undefined : whole("size", size, 1, MAX_UINT32),
    optional("eachStart", eachStart, "boolean"),
    within === undefined ? undefined : extraCost(within),
    margin === undefined ? undefined : whole("margin", margin, 0, MAX_UINT32),
  );
}

function withBothEnds(question, args) {
  if (question === "distances" || question === "zones") return [args[0], [], args[1]];
  return question === "distancesToGoal" ? [[], ...args] : args;
}

function splitGoals(goal) {
  if (isMask(goal)) return { plain: goal, named: [] };
  const list = Array.isArray(goal) ? Array.from(goal) : [goal];
  const isNamed = (end) => isRecord(end) && "cells" in end;
  return { plain: list.filter((end) => !isNamed(end)), named: list.filter(isNamed) };
}

/** Gives the names, the number of cells of each, and all their rows and columns by turns. */
function namedGoals(goals, grid) {
  const names = goals.map(({ name }) => optional("goal.name", name ?? undefined, "string"));
  const cells = goals.map((goal) => ends("goal.cells", goal.cells, grid));
  return [names, cells.map(({ length }) => length / 2), cells.flat()];
}

function initialCosts(initial, end, length) {
  if (!isArray(initial)) unexpected("initial", `an array with a number for each ${end}`, initial);
  if (initial.length !== length) {
    refuse(`initial must have a number for each ${end}: ${length}, not ${initial.length}`);
  }
  const costs = new Uint32Array(length);
  for (let at = 0; at < length; at++) {
    const cost = initial[at];
    costs[at] = isWhole(cost, 0, MAX_UINT32) ? cost : whole(`initial[${at}]`, cost, 0, MAX_UINT32);
  }
  return costs;
}

function demands(atLeast) {
  if (atLeast === undefined) return [];
  if (!isRecord(atLeast)) unexpected("atLeast", "an object with a number of breaks under each name", atLeast);
  return Object.entries(atLeast).map(([name, least]) => [name, count(`atLeast[${JSON.stringify(name)}]`, least)]);
}

function count(name, value) {
  return isWhole(value, 0, Infinity) ? value : unexpected(name, "a whole number from 0", value);
}

function amount(name, value, expected = "a number from 0") {
  return typeof value === "number" && value >= 0 ? value : unexpected(name, expected, value);
}

function extraCost(within) {
  return within === "any" ? Infinity : amount("within", within, 'a number from 0, or "any"');
}
