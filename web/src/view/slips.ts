// Keeps two common slips of the hand from changing the map.
import { distance } from "../state/layout";

const DOUBLE_CLICK_MS = 600;
const DOUBLE_CLICK_PIXELS = 12;

export function guardAgainstSlips(): void {
  ignoreSecondClicks();
  // The wheel steps a number box that has the focus, where it was meant to scroll.
  addEventListener("wheel", ({ target }) => target instanceof HTMLInputElement && target.type === "number" && target.blur(), { passive: true });
}

/** If the first half of a double click closes a dialog or a notice, the second lands on whatever lay beneath. */
function ignoreSecondClicks(): void {
  let first: { x: number; y: number; time: number; layer: Element | null } | undefined;
  let isIgnoring = false;
  function follow({ x, y, timeStamp: time, target }: PointerEvent): void {
    const layer = target instanceof Element ? target.closest("dialog, .notice, .working") : null;
    const isSecond = first && time - first.time < DOUBLE_CLICK_MS && distance(first, { x, y }) < DOUBLE_CLICK_PIXELS;
    isIgnoring = Boolean(isSecond && first?.layer && first.layer !== layer);
    if (!isIgnoring) first = { x, y, time, layer };
  }
  addEventListener("pointerdown", follow, true);
  addEventListener("keydown", () => (isIgnoring = false), true);
  for (const type of ["pointerdown", "pointerup", "click"]) {
    addEventListener(
      type,
      (event) => {
        if (!isIgnoring) return;
        event.preventDefault();
        event.stopImmediatePropagation();
        isIgnoring = type !== "click";
      },
      true,
    );
  }
}
