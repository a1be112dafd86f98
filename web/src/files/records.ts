// The stored maps. Web storage is written at once, so unlike a database it takes the last edit even
// while the page is being left. Each map has a key of its own, so no tab writes over another's list.
import type { Origin } from "../state/origin";

const PREFIX = "wallbreak.map.";

/** Stored as JSON. It outlives a release: a change needs a new version, and this one must stay readable. */
export interface MapRecord {
  version: 2;
  name: string;
  /** When it was added or last edited, in milliseconds since 1970. */
  changed: number;
  /** Differs after each edit, by which a tab can tell that another has been at the map. */
  revision: string;
  /** A small PNG file, as a data URL. */
  picture: string;
  /** As `pack` gives it. */
  map: string;
  origin?: Origin;
  /** The example or the link that it came from, until it is edited. */
  untouched?: string;
}

export function uniqueId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("-");
}

export function keyOf(id: string): string {
  return PREFIX + id;
}

/** Gives undefined where the browser has turned storage off, or it is full. */
export function tryStorage<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

let lastingStorage: Promise<boolean> | undefined;

/** Whether the browser will keep the maps until the person deletes them. It is asked once. */
export function askForLastingStorage(): Promise<boolean> {
  return (lastingStorage ??= Promise.resolve(navigator.storage?.persist?.() ?? false).catch(() => false));
}

export class Records {
  /** What the browser refused to store. It stays in this tab's list until there is room. */
  private readonly refused = new Map<string, MapRecord>();

  get hasRefused(): boolean {
    return this.refused.size > 0;
  }

  get refusedNames(): string[] {
    return Array.from(this.refused.values(), ({ name }) => name);
  }

  /** Those changed last come first, and those that cannot be read last. */
  keys(): string[] {
    const stored = tryStorage(() => Object.keys(localStorage)) ?? [];
    const keys = new Set([...stored.filter((key) => key.startsWith(PREFIX)), ...this.refused.keys()]);
    const dated = [...keys].map((key) => ({ key, changed: this.get(key)?.changed ?? 0 }));
    return dated.sort((a, b) => b.changed - a.changed).map(({ key }) => key);
  }

  has(key: string): boolean {
    return this.refused.has(key) || textOf(key) !== null;
  }

  /** Undefined if there is none, or it cannot be read. */
  get(key: string): MapRecord | undefined {
    return this.refused.get(key) ?? parse(textOf(key));
  }

  isRefused(key: string): boolean {
    return this.refused.has(key);
  }

  /** Returns whether the browser took it. */
  put(key: string, record: MapRecord): boolean {
    try {
      localStorage.setItem(key, JSON.stringify(record));
      this.refused.delete(key);
      return true;
    } catch {
      this.refused.set(key, record);
      return false;
    }
  }

  /** Forgets this tab's own version of a map, so that the stored one shows again. */
  dropRefused(key: string): void {
    this.refused.delete(key);
  }

  retry(): void {
    for (const [key, record] of [...this.refused]) this.put(key, record);
  }

  remove(key: string): void {
    this.refused.delete(key);
    tryStorage(() => localStorage.removeItem(key));
  }
}

function textOf(key: string): string | null {
  return tryStorage(() => localStorage.getItem(key)) ?? null;
}

function parse(text: string | null): MapRecord | undefined {
  try {
    const record = JSON.parse(text ?? "") as MapRecord;
    const { version, name, changed, revision, picture, map, origin } = record;
    const texts = [name, revision, map, ...(origin ? [origin.name, origin.source] : [])];
    const isWhole =
      version === 2 &&
      Number.isFinite(changed) &&
      texts.every((text) => typeof text === "string") &&
      picture.startsWith("data:image/png") &&
      (!origin || (origin.answers && [origin.starts, origin.goals].every(Array.isArray)));
    return isWhole ? record : undefined;
  } catch {
    return undefined;
  }
}
