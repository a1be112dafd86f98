import { byId, element } from "../dom";

const INFO_MS = 5000;

export interface Action {
  label: string;
  run: () => void;
}

/** Shows a message over the map. Warnings and errors stay until they are dismissed, or their `cause` is retracted. */
export function notify(text: string, level: "info" | "warning" | "error", action?: Action, cause = ""): void {
  const notices = byId("notices");
  for (const earlier of [...notices.children]) {
    if (earlier.firstChild?.textContent === text) earlier.remove();
  }
  const notice = element("div", { className: `notice ${level}` }, element("p", {}, text));
  notice.dataset.cause = cause;
  if (action) notice.append(element("button", { className: "action", onclick: action.run }, action.label));
  notice.append(element("button", { className: "quiet", ariaLabel: "Dismiss", onclick: () => notice.remove() }));
  notices.append(notice);
  notices.scrollTop = notices.scrollHeight;
  if (level === "info" && !action) setTimeout(() => notice.remove(), INFO_MS);
}

export function retract(cause: string): void {
  for (const notice of byId("notices").querySelectorAll<HTMLElement>(".notice")) {
    if (notice.dataset.cause === cause) notice.remove();
  }
}

/** On a phone the top of the map scrolls out of sight, and notices then stay at the top of the window. */
export function keepNoticesInView(): void {
  addEventListener("scroll", () => {
    byId("notices").classList.toggle("pinned", byId("map").getBoundingClientRect().top < 0);
  });
}

export function clearNotices(): void {
  byId("notices").replaceChildren();
}
