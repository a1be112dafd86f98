// The parts of the panel that belong to one view, and the settings among them.
import { byId } from "../dom";
import { MAX_SIDE } from "../state/document";
import type { Store } from "../state/store";
import { connectNumberBox } from "./number-box";

const MAX_WITHIN = 2 ** 32 - 2;

export function connectViewSettings(store: Store): void {
  const showWithin = connectNumberBox<"any">(byId("within"), {
    name: "The extra cost",
    min: 0,
    max: MAX_WITHIN,
    get: () => store.map.within,
    set: (within) => store.configure({ within }),
    live: true,
  });
  const showMargin = connectNumberBox<never>(byId("margin"), {
    name: "The margin",
    min: 0,
    max: MAX_SIDE,
    get: () => store.map.margin,
    set: (margin) => store.configure({ margin }),
    live: true,
  });
  const anyCost = byId<HTMLInputElement>("any-cost");
  /** The extra cost to return to from "any". */
  let limit = 0;
  anyCost.onchange = () => store.configure({ within: anyCost.checked ? "any" : limit });
  const eachStart = byId<HTMLInputElement>("each-start");
  eachStart.onchange = () => store.configure({ eachStart: eachStart.checked });
  store.watch(() => {
    eachStart.checked = store.map.eachStart;
    const { view, within } = store.map;
    if (within !== "any") limit = within;
    anyCost.checked = within === "any";
    showWithin();
    showMargin();
    for (const part of document.querySelectorAll<HTMLElement>("[data-view]")) {
      part.hidden = !part.dataset.view?.split(" ").includes(view);
    }
  });
}
