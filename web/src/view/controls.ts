// The form controls: each changes the store, and shows what the store holds.
import { byId, radios } from "../dom";
import { contains } from "../state/cells";
import { type Corners, MAX_SIDE, type Moves, type View } from "../state/document";
import { resizer } from "../state/resize";
import type { Store } from "../state/store";
import { connectHistory } from "./history";
import { keepNoticesInView, notify } from "./notices";
import { connectNumberBox } from "./number-box";
import { connectTools } from "./tools";

const MAX_BUDGET = 2 ** 32 - 2;

function connectBudget(store: Store): void {
  const [input, unlimited] = [byId<HTMLInputElement>("budget"), byId<HTMLInputElement>("unlimited")];
  const [fewer, more] = [byId<HTMLButtonElement>("fewer"), byId<HTMLButtonElement>("more")];
  /** The budget to return to from "any". */
  let limit = 1;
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
  const views = radios("view");
  moves.onchange = () => store.configure({ moves: moves.value as Moves });
  corners.onchange = () => store.configure({ corners: corners.value as Corners });
  for (const radio of views) radio.onchange = () => store.configure({ view: radio.value as View });
  store.watch(() => {
    moves.value = store.map.moves;
    corners.value = store.map.corners;
    corners.disabled = store.map.moves === "four";
    byId("corners-hint").hidden = corners.disabled;
    for (const radio of views) radio.checked = radio.value === store.map.view;
  });
}

function connectSize(store: Store): void {
  const resize = resizer(store);
  for (const [side, name] of [["rows", "The number of rows"], ["cols", "The number of columns"]] as const) {
    const show = connectNumberBox(byId<HTMLInputElement>(side), {
      name,
      min: 1,
      max: MAX_SIDE,
      get: () => store.map[side],
      set(count) {
        const size = { rows: store.map.rows, cols: store.map.cols, [side]: count };
        for (const [ends, end] of [["starts", "start"], ["goals", "goal"]] as const) {
          if (store.map[ends].every((pos) => contains(size, pos))) continue;
          notify(`A ${end} lay outside the new size, and was moved to the edge.`, "info");
        }
        resize(size.rows, size.cols);
      },
      history: store,
    });
    store.watch(show);
  }
}

export function connectControls(store: Store): void {
  connectHistory(store);
  connectTools();
  keepNoticesInView();
  connectBudget(store);
  connectRules(store);
  connectSize(store);
}
