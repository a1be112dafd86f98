// What a map remembers of the file that it was read from.
import type { Budget, Pos, ReadOptions } from "wallbreak";
import type { Features } from "./document";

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
  /** Only in maps that were stored before version 3: the site whose problem takes such an input. */
  judge?: "baekjoon" | "leetcode";
}

interface Cells extends Features {
  cols: number;
  walls: Uint16Array;
  costs: Uint16Array;
  solid: Uint8Array;
}

/** FNV-1a. Origins are stored, so it must never change. */
export function checksumOf({ cols, walls, costs, solid, links, fences, noBuild }: Cells): number {
  const PRIME = 16777619;
  let hash = Math.imul(2166136261 ^ cols, PRIME);
  for (let index = 0; index < walls.length; index++) {
    hash = Math.imul(hash ^ walls[index], PRIME);
    hash = Math.imul(hash ^ (solid[index] ? 0 : costs[index]), PRIME);
  }
  const ends = [...links, ...fences].flatMap(({ from, to }) => [from, to]);
  for (const { row, col } of [...ends, ...noBuild]) hash = Math.imul(hash ^ (row * cols + col), PRIME);
  return hash >>> 0;
}
