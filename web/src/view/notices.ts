import { byId, create } from "./dom";

const INFO_MS = 5000;

/** Shows a message over the map. Warnings and errors stay until they are dismissed. */
export function notify(text: string, level: "info" | "warning" | "error"): void {
  const notices = byId("notices");
  for (const earlier of [...notices.children]) {
    if (earlier.firstChild?.textContent === text) earlier.remove();
  }
  const notice = create("div", `notice ${level}`);
  const dismiss = create("button", "quiet");
  dismiss.ariaLabel = "Dismiss";
  dismiss.onclick = () => notice.remove();
  notice.append(create("p", "", text), dismiss);
  notices.append(notice);
  notices.scrollTop = notices.scrollHeight;
  if (level === "info") setTimeout(() => notice.remove(), INFO_MS);
}

export function clearNotices(): void {
  byId("notices").replaceChildren();
}
