// Makes the page's map out of what was read.
import { contains, indexOf, posOf } from "../state/cells";
import { chosenEnds, DEFAULT_SETTINGS, type Features, type MapDocument, type Pos, samePlaces, VIEWS } from "../state/document";
import { type Judge, problemOf } from "../state/judge";
import { type Answers, checksumOf, type Origin } from "../state/origin";
import { sentence } from "../words";
import { checkedHead } from "./packed";
import type { Source } from "./source";
import type { ReadResult } from "./tasks";

/** A file that has been read, and how. */
export interface Opened {
  source: Source;
  answers: Answers;
  result: ReadResult;
}

/** What the file does not say is as in the tool, whatever the last map had. */
export function documentOf(opened: Opened, sourceKey: string): { map: MapDocument; warnings: string[] } {
  const { source, answers, result } = opened;
  const { rows, cols, walls, costs, solid } = result;
  const { command, ...settings } = result.settings;
  const view = VIEWS.find((view) => view === command) ?? (result.placements.length > 0 ? "check" : DEFAULT_SETTINGS.view);
  const budget = result.budget ?? DEFAULT_SETTINGS.budget;
  const head = checkedHead({ rows, cols, ...endsOf(result), ...featuresOf(result), ...DEFAULT_SETTINGS, ...settings, budget, view });
  const map = { ...head, walls, costs, solid };
  const origin: Origin = {
    name: source.name,
    source: sourceKey,
    answers,
    checksum: checksumOf(map),
    starts: map.starts,
    goals: map.goals,
    budget: map.budget,
  };
  const warnings = result.warnings.map(({ message }) => `${source.name}: ${sentence(message)}`);
  return { map: { ...map, origin, judge: judgeOf(opened, origin) }, warnings };
}

function featuresOf({ links, fences, noBuild, placements, namedGoals }: Features): Features {
  // A goal of one cell that the format itself marks says nothing more than its position.
  return { links, fences, noBuild, placements, namedGoals: namedGoals.filter(({ name }) => name !== null && name !== "G") };
}

function isSameBoard(before: Origin | undefined, after: Origin | undefined): boolean {
  return before?.answers.level === after?.answers.level && !before?.answers.maze === !after?.answers.maze;
}

/**
 * What reading a file again changes. Ends that the person has moved stay, unless the rules now give
 * other ends, or the board is another.
 */
export function changesOf(before: MapDocument, read: MapDocument): Partial<MapDocument> {
  const { rows, cols, walls, costs, solid, starts, goals, origin, judge } = read;
  const changes = { rows, cols, walls, costs, solid, starts, goals, origin, judge, ...featuresOf(read), chosen: { ...read.chosen } };
  for (const kind of ["starts", "goals"] as const) {
    const isChosen = chosenEnds(before, kind).length === before[kind].length;
    const isMoved = !isChosen && !samePlaces(before[kind], before.origin?.[kind] ?? []);
    const kept = before[kind].filter((end) => contains(read, end));
    const hasNewEnds = read.chosen[kind].length === 0 && !samePlaces(read[kind], before.origin?.[kind] ?? []);
    if (isMoved && kept.length > 0 && !hasNewEnds && isSameBoard(before.origin, origin)) {
      changes[kind] = kept;
      changes.chosen[kind] = [];
    }
  }
  return changes;
}

/** A rule changes the problem. */
function judgeOf({ source, answers, result }: Opened, { checksum, budget }: Origin): Judge | undefined {
  const isPlain = !source.legend && !answers.cells?.length && ["contest", "matrix"].includes(result.format);
  const problem = isPlain ? problemOf(new TextDecoder().decode(source.bytes), result.rows) : undefined;
  return problem && budget !== "any" ? { problem, checksum, budget } : undefined;
}

/** Where the tool would ask for an end, the page offers the first or last free cell to drag. */
function endsOf(result: ReadResult): Pick<MapDocument, "starts" | "goals" | "chosen"> {
  const { walls, solid } = result;
  const taken = new Set([...result.starts, ...result.goals].map((pos) => indexOf(result, pos)));
  const isFree = (strength: number, index: number) => strength === 0 && solid[index] === 0 && !taken.has(index);
  const orElse = (ends: Pos[], index: () => number) => (ends.length > 0 ? ends : [posOf(result, index())]);
  const starts = orElse(result.starts, () => Math.max(0, walls.findIndex(isFree)));
  const goals = orElse(result.goals, () => (walls.findLastIndex(isFree) + walls.length) % walls.length);
  const chosen = {
    starts: result.choseStart || starts !== result.starts ? starts : [],
    goals: result.choseGoal || goals !== result.goals ? goals : [],
  };
  return { starts, goals, chosen };
}
