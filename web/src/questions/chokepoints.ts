import { costText, counted } from "../words";
import { cellsOf, describeNoRoute, heat, type NoRoute, underBudget, whyNoRoute } from "./common";
import type { KeyEntry, Question } from "./question";

interface Chokepoints {
  baseline: number;
  cells: Uint32Array;
  /** How many leave no route. They come first. */
  blocking: number;
  /** What each of the others adds to the cost, the most first. */
  adds: Float64Array;
}

export const chokepoints: Question<Chokepoints | NoRoute> = {
  ask(grid, map, rules) {
    const { baseline, chokepoints: found } = grid.chokepoints(map.starts, map.goals, { ...rules, eachStart: map.eachStart });
    if (baseline === null) {
      const cutOff = map.starts.find((start) => map.eachStart && grid.whyNoRoute(start, map.goals, rules) !== null);
      if (!cutOff) return whyNoRoute(grid, map, rules);
      return { reason: `from ${cutOff.row},${cutOff.col}, ${grid.whyNoRoute(cutOff, map.goals, rules)}` };
    }
    const adds = Float64Array.from(found.flatMap(({ adds }) => adds ?? []));
    return { baseline, cells: cellsOf(map, found.map(({ cell }) => cell)), blocking: found.length - adds.length, adds };
  },

  describe(answer, map, palette) {
    if ("reason" in answer) return describeNoRoute(answer);
    const { baseline, cells, blocking, adds } = answer;
    const effect = `made solid, raises the cost of ${costText(baseline)} or leaves no route${map.eachStart ? " for some start" : ""}, ${underBudget(map)}.`;
    if (cells.length === 0) return { headline: "No chokepoints", sentence: `No one cell, ${effect}` };
    const detourColour = (rank: number) => heat(palette, 1 - adds[rank] / adds[0]);
    const colour = (rank: number) => (rank < blocking ? palette.broken : detourColour(rank - blocking));
    function text(rank: number): string {
      if (rank < blocking) return "leaves no route";
      return `adds ${costText(adds[rank - blocking])}, for a cost of ${costText(baseline + adds[rank - blocking])}`;
    }
    const key: KeyEntry[] = [];
    if (blocking > 0) key.push({ symbol: "crossed diamond", colour: palette.broken, label: "Leaves no route" });
    if (adds.length > 0) {
      key.push({ symbol: "diamond", colour: detourColour(0), label: "Forces a detour" });
      key.push({ symbol: "scale", from: `Adds ${costText(adds[0])}`, label: "0" });
    }
    return {
      headline: counted(cells.length, "chokepoint"),
      sentence: `Each cell that, ${effect}`,
      key,
      list: { caption: "The worst first", cells, text },
      paint: (fill) => cells.forEach((cell, rank) => fill(cell, colour(rank))),
      marks: [
        { shape: "crossed diamond", cells: cells.subarray(0, blocking), colour },
        { shape: "diamond", cells: cells.subarray(blocking), colour: detourColour },
      ],
      about(cell) {
        const rank = cells.indexOf(cell);
        if (rank >= 0) return `made solid it ${text(rank)}`;
      },
    };
  },
};
