// One try at reading a file, and whether it calls for a question.
import type { ReadOptions } from "wallbreak";
import { messageOf } from "../words";
import type { Source } from "./source";
import { type ReadResult, runTask, TaskError } from "./tasks";

export type Reading = ReadResult | TaskError;

/** Here "Io" can only be a file that a level names. */
const LEVEL_ERRORS = ["MissingLayer", "MissingLevel", "Io"];
const ANSWERABLE = [...LEVEL_ERRORS, "UnknownSymbol", "Ambiguous"];

export async function tryReading(source: Source, options: ReadOptions = {}): Promise<Reading> {
  try {
    const { bytes, legend, files } = source;
    return await runTask("read", { bytes, options: { ...options, legend: legend?.bytes, files } });
  } catch (error) {
    return error instanceof TaskError ? error : new TaskError({ message: messageOf(error) });
  }
}

export function remarks(reading: Reading): string[] {
  return reading instanceof TaskError ? [reading.message] : reading.typedWarnings.map(({ message }) => message);
}

export function isPicture(source: Source, reading: Reading): boolean {
  return reading instanceof TaskError ? source.isPicture : ["png", "picture"].includes(reading.format);
}

export function isLevel(reading: Reading): boolean {
  if (reading instanceof TaskError) return LEVEL_ERRORS.includes(reading.kind ?? "");
  return ["tiled", "ldtk"].includes(reading.format);
}

export function mayBeMaze(source: Source, reading: Reading): boolean {
  if (!(reading instanceof TaskError)) return reading.typedWarnings.some(({ kind }) => kind === "DrawnMaze");
  // A picture with too many pixels may still have few rooms.
  return reading.diagnosis === "DrawnMaze" || (reading.kind === "SizeLimit" && source.isPicture);
}

export function needsQuestion(source: Source, reading: Reading): boolean {
  if (mayBeMaze(source, reading)) return true;
  if (reading instanceof TaskError) return ANSWERABLE.includes(reading.kind ?? "");
  // A level's objects count only if rules name them.
  if (isLevel(reading)) return !source.legend;
  return isPicture(source, reading) && reading.typedWarnings.length > 0;
}
