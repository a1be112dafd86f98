// Makes the page's map out of what was read.
import { contains, indexOf, posOf } from "../state/cells";
import { blankDocument, chosenEnds, type MapDocument, type Pos, samePlaces } from "../state/document";
import { type Answers, checksumOf, type Origin } from "../state/origin";
import { sentence } from "../words";
import { checkedSettings, VIEWS } from "./packed";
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
  const defaults = blankDocument(1, 1);
  const plain = {
    ...defaults,
    rows,
    cols,
    walls,
    costs,
    solid,
    ...endsOf(result),
    budget: result.budget ?? defaults.budget,
  };
  const { command, ...settings } = result.settings;
  const view = VIEWS.find((view) => view === command) ?? plain.view;
  const map = { ...plain, ...checkedSettings({ ...plain, ...settings, view }) };
  const origin: Origin = {
    name: source.name,
    source: sourceKey,
    answers,
    checksum: checksumOf(map),
    starts: map.starts,
    goals: map.goals,
    budget: map.budget,
    judge: command ? undefined : judgeOf(opened),
  };
  return { map: { ...map, origin }, warnings: result.warnings.map(({ message }) => `${source.name}: ${sentence(message)}`) };
}

/** What reading a file again changes: not the settings, nor the ends that the person has moved. */
export function changesOf(before: MapDocument, read: MapDocument): Partial<MapDocument> {
  const { rows, cols, walls, costs, solid, starts, goals, origin } = read;
  const changes = { rows, cols, walls, costs, solid, starts, goals, origin, chosen: { ...read.chosen } };
  for (const kind of ["starts", "goals"] as const) {
    const isChosen = chosenEnds(before, kind).length === before[kind].length;
    const isMoved = !isChosen && !samePlaces(before[kind], before.origin?.[kind] ?? []);
    const kept = before[kind].filter((end) => contains(read, end));
    if (isMoved && kept.length > 0) {
      changes[kind] = kept;
      changes.chosen[kind] = [];
    }
  }
  return changes;
}

/** A rule changes the problem, and a list with no `k` could be the input of any. */
function judgeOf({ source, answers, result }: Opened): Origin["judge"] {
  if (source.legend || answers.cells?.length || !result.choseStart || !result.choseGoal) return undefined;
  if (result.format === "contest") return "baekjoon";
  return result.format === "matrix" && result.budget !== null ? "leetcode" : undefined;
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
