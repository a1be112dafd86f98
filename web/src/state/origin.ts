// What a map remembers of the file that it was read from.
import type { Budget, Pos, ReadOptions } from "wallbreak";

/** The answers that a person gave about how to read a file. */
export type Answers = Pick<ReadOptions, "format" | "level" | "layers" | "cells" | "maze" | "threshold">;

export interface Origin {
  name: string;
  /** The key under which the file and those that came with it are stored. */
  source: string;
  answers: Answers;
  /** The rest is the map as it was read, to tell what has been edited since. */
  checksum: number;
  starts: Pos[];
  goals: Pos[];
  budget: Budget;
  /** The site whose problem takes such an input. */
  judge?: "baekjoon" | "leetcode";
}

interface Cells {
  cols: number;
  walls: Uint16Array;
  costs: Uint16Array;
  solid: Uint8Array;
}

/** FNV-1a. Origins are stored, so it must never change. */
export function checksumOf({ cols, walls, costs, solid }: Cells): number {
  const PRIME = 16777619;
  let hash = Math.imul(2166136261 ^ cols, PRIME);
  for (let index = 0; index < walls.length; index++) {
    hash = Math.imul(hash ^ walls[index], PRIME);
    hash = Math.imul(hash ^ (solid[index] ? 0 : costs[index]), PRIME);
  }
  return hash >>> 0;
}
