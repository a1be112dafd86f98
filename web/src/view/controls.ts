// The form controls: each changes the store, and shows what the store holds.
import { vocabulary } from "wallbreak";
import { byId, radios } from "../dom";
import { confirm } from "../files/dialog";
import { contains } from "../state/cells";
import { type Corners, MAX_SIDE, type Moves, type View } from "../state/document";
import { hasHexagons } from "../state/layout";
import { dropsDrawing, resizer } from "../state/resize";
import type { Store } from "../state/store";
import { connectHistory } from "./history";
import { keepNoticesInView, notify } from "./notices";
import { connectNumberBox } from "./number-box";
import { guardAgainstSlips } from "./slips";
import { connectTools } from "./tools";

const MAX_BUDGET = 2 ** 32 - 2;

const LABELS: Record<Moves | Corners, string> = {
  four: "Four ways",
  octile: "Eight, diagonals cost √2",
  king: "Eight, diagonals cost 1",
  "hex-odd-r": "Hexagons, odd rows shifted",
  "hex-even-r": "Hexagons, even rows shifted",
  "hex-odd-q": "Hexagons, odd columns shifted",
  "hex-even-q": "Hexagons, even columns shifted",
  "both-open": "Both sides open",
  "one-open": "One side open",
  ignore: "Ignored",
};

function connectBudget(store: Store): void {
  const [input, unlimited] = [byId<HTMLInputElement>("budget"), byId<HTMLInputElement>("unlimited")];
  const [fewer, more] = [byId<HTMLButtonElement>("fewer"), byId<HTMLButtonElement>("more")];
  /** The budget to return to from "any". */
  let limit = vocabulary.defaults.budget;
  const showNumber = connectNumberBox<"any">(input, {
    name: "The budget",
    min: 0,
    max: MAX_BUDGET,
    get: () => store.map.budget,
    set: (budget) => store.configure({ budget }),
    live: true,
  });
  fewer.onclick = () => store.configure({ budget: Math.max(0, limit - 1) });
  more.onclick = () => store.configure({ budget: Math.min(MAX_BUDGET, limit + 1) });
  unlimited.onchange = () => store.configure({ budget: unlimited.checked ? "any" : limit });
  store.watch(() => {
    const { budget } = store.map;
    if (budget !== "any") limit = budget;
    unlimited.checked = budget === "any";
    showNumber();
  });
}

function connectRules(store: Store): void {
  const [moves, corners] = [byId<HTMLSelectElement>("moves"), byId<HTMLSelectElement>("corners")];
  moves.append(...vocabulary.moves.map((name) => new Option(LABELS[name], name)));
  corners.append(...vocabulary.corners.map((name) => new Option(LABELS[name], name)));
  const showSize = connectNumberBox<never>(byId<HTMLInputElement>("walker"), {
    name: "The walker's size",
    min: 1,
    max: MAX_SIDE,
    get: () => store.map.size,
    set: (size) => store.configure({ size }),
    live: true,
  });
  store.watch(showSize);
  const views = radios("view");
  moves.onchange = () => store.configure({ moves: moves.value as Moves });
  corners.onchange = () => store.configure({ corners: corners.value as Corners });
  for (const radio of views) radio.onchange = () => store.configure({ view: radio.value as View });
  store.watch(() => {
    moves.value = store.map.moves;
    corners.value = store.map.corners;
    corners.disabled = store.map.moves === "four" || hasHexagons(store.map.moves);
    byId("corners-hint").hidden = corners.disabled;
    for (const radio of views) radio.checked = radio.value === store.map.view;
  });
}

function connectSize(store: Store): void {
  const resize = resizer(store);
  function resizeTo(size: { rows: number; cols: number }): void {
    for (const [ends, end] of [["starts", "start"], ["goals", "goal"]] as const) {
      if (store.map[ends].every((pos) => contains(size, pos))) continue;
      notify(`A ${end} lay outside the new size, and was moved to the edge.`, "info");
    }
    resize(size.rows, size.cols);
  }
  for (const [side, name] of [["rows", "The number of rows"], ["cols", "The number of columns"]] as const) {
    const show = connectNumberBox(byId<HTMLInputElement>(side), {
      name,
      min: 1,
      max: MAX_SIDE,
      get: () => store.map[side],
      set(count) {
        const size = { rows: store.map.rows, cols: store.map.cols, [side]: count };
        if (!dropsDrawing(store.map, size)) return resizeTo(size);
        const texts = { title: "Crop the map?", text: "This drops cells that are drawn on. Undo brings them back, until you reload." };
        confirm({ ...texts, no: "Keep the size", yes: "Crop" }, () => resizeTo(size));
      },
      history: store,
    });
    store.watch(show);
  }
}

export function connectControls(store: Store): void {
  connectHistory(store);
  connectTools(store);
  guardAgainstSlips();
  keepNoticesInView();
  connectBudget(store);
  connectRules(store);
  connectSize(store);
}
