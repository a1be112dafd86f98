// The problems of online judges whose inputs the page knows.
import type { Origin } from "./origin";

export const PROBLEMS = ["Baekjoon 2206", "Baekjoon 14442", "LeetCode 1293"] as const;

/** A problem, with the cells and the budget of its input. It is stored and shared as it is. */
export interface Judge {
  problem: (typeof PROBLEMS)[number];
  checksum: number;
  budget: number;
}

/** Baekjoon's two have a header, and then each row as one word of digits. LeetCode's is a list with its `k`. */
export function problemOf(text: string, rows: number): Judge["problem"] | undefined {
  const [head, ...lines] = text.trim().split(/\s*[\r\n]\s*/);
  if (lines.length === rows && lines.every((line) => /^[01]+$/.test(line))) {
    if (/^\d+\s+\d+$/.test(head)) return "Baekjoon 2206";
    if (/^\d+\s+\d+\s+[1-9]\d*$/.test(head)) return "Baekjoon 14442";
  }
  return /\[\s*\[[01,\s[\]]*\]\s*,?\s*(k\s*=\s*)?\d+$/.test(text.trim()) ? "LeetCode 1293" : undefined;
}

/** Before version 3, a stored map had only the judge's site, in its origin. */
export function judgeOfOrigin(origin: Origin | undefined): Judge | undefined {
  if (!origin?.judge || origin.budget === "any") return undefined;
  const { judge, checksum, budget } = origin;
  return { problem: judge === "leetcode" ? "LeetCode 1293" : budget === 1 ? "Baekjoon 2206" : "Baekjoon 14442", checksum, budget };
}
