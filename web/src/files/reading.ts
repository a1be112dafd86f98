// One try at reading a file, and whether it calls for a question.
import { type Engine, EngineError, type ReadOptions, type ReadResult } from "../engine/client";
import { messageOf } from "../words";
import type { Source } from "./source";

export type Reading = ReadResult | EngineError;

/** Here "Io" can only be a file that a level names. */
const LEVEL_ERRORS = ["MissingLayer", "MissingLevel", "Io"];
const ANSWERABLE = [...LEVEL_ERRORS, "UnknownSymbol", "Ambiguous"];

export async function tryReading(engine: Engine, source: Source, options: ReadOptions = {}): Promise<Reading> {
  try {
    return await engine.read(source.bytes, { ...options, legend: source.legend?.bytes, files: source.files });
  } catch (error) {
    return error instanceof EngineError ? error : new EngineError({ message: messageOf(error) });
  }
}

export function remarks(reading: Reading): string[] {
  return reading instanceof EngineError ? [reading.message] : reading.typedWarnings.map(({ message }) => message);
}

export function isPicture(source: Source, reading: Reading): boolean {
  return reading instanceof EngineError ? source.isPicture : ["png", "picture"].includes(reading.format);
}

export function isLevel(reading: Reading): boolean {
  if (reading instanceof EngineError) return LEVEL_ERRORS.includes(reading.kind ?? "");
  return ["tiled", "ldtk"].includes(reading.format);
}

export function mayBeMaze(source: Source, reading: Reading): boolean {
  if (!(reading instanceof EngineError)) return reading.typedWarnings.some(({ kind }) => kind === "DrawnMaze");
  // A picture with too many pixels may still have few rooms.
  return reading.diagnosis === "DrawnMaze" || (reading.kind === "SizeLimit" && source.isPicture);
}

export function needsQuestion(source: Source, reading: Reading): boolean {
  if (mayBeMaze(source, reading)) return true;
  if (reading instanceof EngineError) return ANSWERABLE.includes(reading.kind ?? "");
  // A level's objects count only if rules name them.
  if (isLevel(reading)) return !source.legend;
  return isPicture(source, reading) && reading.typedWarnings.length > 0;
}
