import { counted } from "../words";
import { fromStart, heat, ifStartIsSolid, mudKey, overGround, shareOf, underBudget } from "./common";
import type { KeyEntry, Question } from "./question";

/** The open cells that need the same number of breaks. */
interface Zone {
  breaks: number;
  size: number;
  firstCell: number;
}

interface Zones {
  breaks: Float64Array;
  /** By rising breaks. */
  zones: Zone[];
}

/** More colours than this cannot be told apart, so the key shows a scale. */
const MAX_KEYED = 6;

export const zones: Question<Zones> = {
  ask(grid, map, rules) {
    const all = grid.zones(map.starts, rules);
    const found = new Map<number, Zone>();
    all.forEach((breaks, cell) => {
      if (breaks === Infinity || map.walls[cell] || map.solid[cell]) return;
      const zone = found.get(breaks);
      if (zone) zone.size++;
      else found.set(breaks, { breaks, size: 1, firstCell: cell });
    });
    return { breaks: all, zones: [...found.values()].sort((a, b) => a.breaks - b.breaks) };
  },

  describe({ breaks, zones }, map, palette) {
    // Colours go by rank, so that strong walls do not crowd the zones at one end of the scale.
    const colour = (rank: number) => heat(palette, shareOf(rank, 0, zones.length - 1));
    const colours = new Map(zones.map((zone, rank) => [zone.breaks, colour(rank)]));
    const label = (rank: number) => counted(zones[rank].breaks, "break");
    const key: KeyEntry[] =
      zones.length > MAX_KEYED
        ? [{ symbol: "scale", from: label(0), label: label(zones.length - 1) }]
        : zones.map((_, rank) => ({ symbol: "cell", colour: colour(rank), label: label(rank) }));
    return {
      headline: counted(zones.length, "zone"),
      sentence: `The fewest breaks ${fromStart(map)} to each open cell, ${underBudget(map)}.${ifStartIsSolid(map)}`,
      key: [...key, ...mudKey(map, palette), { symbol: "cell", colour: palette.open, label: "Out of reach" }],
      list: {
        caption: "What each break opens",
        cells: Uint32Array.from(zones, ({ firstCell }) => firstCell),
        text: (rank) => `${label(rank)}: ${counted(zones[rank].size, "cell")}`,
      },
      paint(fill) {
        for (let cell = 0; cell < breaks.length; cell++) {
          const ofZone = colours.get(breaks[cell]);
          if (ofZone && !map.walls[cell] && !map.solid[cell]) fill(cell, overGround(map, palette, cell, ofZone));
        }
      },
      about: (cell) => (breaks[cell] < Infinity ? `needs ${counted(breaks[cell], "break")}` : "out of reach"),
    };
  },
};
