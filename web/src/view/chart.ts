// The trade-off as bars: one for each budget that buys something.
import { byId, element } from "../dom";
import type { Solution } from "../engine/client";
import type { Budget } from "../state/document";
import { costText, counted } from "../words";
import type { Scene } from "./scene";

type Point = Solution["tradeoff"]["points"][number];

const MAX_BARS = 24;
/** With more bars, there is room only for the numbers of the chosen one. */
const MAX_LABELLED_BARS = 8;

/** An even sample with both ends, in which the chosen point replaces its nearest. */
function sample(points: Point[], chosen: number): Point[] {
  if (points.length <= MAX_BARS) return points;
  const stride = (points.length - 1) / (MAX_BARS - 1);
  const bars = Array.from({ length: MAX_BARS }, (_, i) => points[Math.round(i * stride)]);
  if (chosen >= 0) bars[Math.round(chosen / stride)] = points[chosen];
  return bars;
}

function withinBudget(budget: Budget): (point: Point) => boolean {
  return ({ breaks }) => budget === "any" || breaks <= budget;
}

function newBar(): HTMLElement {
  const parts = ["cost", "column", "breaks"].map((className) => element("span", { className }));
  return element("button", { className: "bar" }, ...parts);
}

export function showChart({ map, solution }: Scene, choose: (breaks: number) => void): void {
  const chart = byId("chart");
  const points = solution.tradeoff?.points ?? [];
  const chosen = points.findLastIndex(withinBudget(map.budget));
  const shown = sample(points, chosen);
  // Bars are reused, so that the one with the focus keeps it.
  while (chart.children.length > shown.length) chart.lastElementChild?.remove();
  while (chart.children.length < shown.length) chart.append(newBar());
  shown.forEach((point, i) => {
    const bar = chart.children[i] as HTMLElement;
    bar.ariaLabel = bar.title = `${counted(point.breaks, "break")}, cost ${costText(point.cost)}`;
    bar.ariaPressed = String(point === points[chosen]);
    bar.style.setProperty("--share", String(point.cost / Math.max(1, points[0].cost)));
    bar.children[0].textContent = String(Number(point.cost.toFixed(1)));
    bar.children[2].textContent = String(point.breaks);
    bar.onclick = () => choose(point.breaks);
  });
  chart.classList.toggle("crowded", shown.length > MAX_LABELLED_BARS);
  chart.dataset.empty = solution.tradeoff ? "No budget gives a route." : solution.error ? "No chart." : "Searching…";
}
