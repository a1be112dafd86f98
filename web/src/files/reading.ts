// One try at reading a file, and whether it calls for a question.
import type { Contents } from "wallbreak";
import type { Answers } from "../state/origin";
import { TaskError } from "../threads/failure";
import type { Source } from "./source";
import { type ReadResult, runTask } from "./tasks";

export type Reading = ReadResult | TaskError;

/** Here "Io" can only be a file that a level names. */
const LEVEL_ERRORS: TaskError["kind"][] = ["MissingLayer", "MissingLevel", "Io"];
const ANSWERABLE: TaskError["kind"][] = [...LEVEL_ERRORS, "UnknownSymbol", "Ambiguous", "MissingEndpoint", "InvalidLegend"];

/** Throws only if it is cancelled. */
export async function tryReading(source: Source, answers: Answers, signal: AbortSignal): Promise<Reading> {
  const options = { ...answers, legend: source.legend?.bytes, files: source.files };
  try {
    return await runTask("read", { bytes: source.bytes, options }, signal);
  } catch (error) {
    if (error instanceof TaskError) return error;
    throw error;
  }
}

/** Undefined if the file cannot be inspected. Reading it says why. */
export function tryInspecting(
  source: Source,
  { format, level }: Answers,
  signal: AbortSignal,
): Promise<Contents | undefined> {
  const options = { format, level, files: source.files };
  return runTask("inspect", { bytes: source.bytes, options }, signal).catch(() => undefined);
}

export function remarks(reading: Reading): string[] {
  return reading instanceof TaskError ? [reading.message] : reading.warnings.map(({ message }) => message);
}

export function isPicture(source: Source, reading: Reading): boolean {
  return reading instanceof TaskError ? source.isPicture : reading.format === "picture";
}

export function isLevel(reading: Reading | Contents): boolean {
  if (reading instanceof TaskError) return LEVEL_ERRORS.includes(reading.kind);
  return ["tiled", "ldtk"].includes(reading.format);
}

export function isNoMap(reading: Reading): boolean {
  return reading instanceof TaskError && reading.diagnosis === "NotAMap";
}

export function mayBeMaze(source: Source, reading: Reading): boolean {
  if (!(reading instanceof TaskError)) return false;
  // A picture with too many pixels may still have few rooms.
  return reading.diagnosis === "DrawnMaze" || (reading.kind === "SizeLimit" && source.isPicture);
}

export function needsQuestion(source: Source, reading: Reading): boolean {
  if (mayBeMaze(source, reading)) return true;
  if (reading instanceof TaskError) return ANSWERABLE.includes(reading.kind);
  // A level's objects count only if rules name them.
  return isLevel(reading) && !source.legend;
}
