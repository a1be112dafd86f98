// Shows that the page is at work on a file.
import { byId, element } from "../dom";
import { button } from "./dialog";

/** Names the task, beside a button that cancels it. Gives undefined if it was cancelled. */
export async function whileBusy<Result>(
  label: string,
  task: (signal: AbortSignal) => Promise<Result>,
  controller = new AbortController(),
): Promise<Result | undefined> {
  const { signal } = controller;
  const row = element(
    "p",
    { className: "working" },
    element("span", {}, label),
    button("Cancel", () => controller.abort()),
  );
  const cancelled = new Promise<undefined>((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
  byId("busy").append(row);
  try {
    return await Promise.race([cancelled, task(signal)]);
  } finally {
    row.remove();
  }
}
