// The trade-off as bars: one for each budget that buys something.
import type { Tradeoff } from "wallbreak";
import { byId, element } from "../dom";
import type { Budget } from "../state/document";
import type { Search } from "../state/search";
import { costText, counted, sentence } from "../words";

type Point = Tradeoff["points"][number];

const MAX_BARS = 16;
/** How many digits fit across the chart, with a gap after each number. */
const DIGITS_ACROSS = 36;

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

function costLabel({ cost }: Point): string {
  return String(Number(cost.toFixed(1)));
}

export function showChart(tradeoff: Search["tradeoff"], budget: Budget, choose: (breaks: number) => void): void {
  const { value, looksOutOfDate } = tradeoff;
  const chart = byId("chart");
  const points = value && "points" in value ? value.points : [];
  const chosen = points.findLastIndex(withinBudget(budget));
  const shown = sample(points, chosen);
  // Bars are reused, so that the one with the focus keeps it.
  while (chart.children.length > shown.length) chart.lastElementChild?.remove();
  while (chart.children.length < shown.length) chart.append(newBar());
  shown.forEach((point, i) => {
    const bar = chart.children[i] as HTMLElement;
    bar.ariaLabel = `${counted(point.breaks, "break")}, cost ${costText(point.cost)}`;
    bar.ariaPressed = String(point === points[chosen]);
    bar.style.setProperty("--share", String(point.cost / Math.max(1, points[0].cost)));
    bar.children[0].textContent = costLabel(point);
    bar.children[2].textContent = String(point.breaks);
    bar.onclick = () => choose(point.breaks);
  });
  // Numbers that would touch are turned on their side, so that every bar keeps both.
  const isCrowded = (label: (point: Point) => string) =>
    shown.some((point) => (label(point).length + 0.5) * shown.length > DIGITS_ACROSS);
  chart.classList.toggle("upright-costs", isCrowded(costLabel));
  chart.classList.toggle("upright-breaks", isCrowded(({ breaks }) => String(breaks)));
  chart.classList.toggle("out-of-date", looksOutOfDate);
  chart.dataset.empty = !value ? "Searching…" : "error" in value ? sentence(value.error) : "No budget gives a route.";
  byId("chart-sample").textContent = shown.length < points.length ? ` (${shown.length} of ${points.length})` : "";
}
