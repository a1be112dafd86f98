// Keeps the files that maps were read from. They can be far larger than web storage, so they go into
// a database, where each is a `Source` under the key that its map's origin names.
import { uniqueId } from "./records";
import type { Source } from "./source";

const DATABASE = "wallbreak";
const TABLE = "sources";

/** What the browser refused to store, which this tab can still read again. */
const refused = new Map<string, Source>();

/** A key for the same file with another legend or tilesets. The earlier version stays, for Undo. */
export function newVersionKey(key: string): string {
  return `${firstVersionKey(key)}/${uniqueId()}`;
}

export function firstVersionKey(key: string): string {
  return key.split("/")[0];
}

/** Returns whether the browser took it. */
export async function putSource(key: string, source: Source): Promise<boolean> {
  try {
    await transact("readwrite", (table) => table.put(source, key));
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, source);
    return false;
  }
}

export async function getSource(key: string): Promise<Source | undefined> {
  return refused.get(key) ?? transact<Source | undefined>("readonly", (table) => table.get(key)).catch(() => undefined);
}

/** Removes every version. */
export async function removeSource(firstKey: string): Promise<void> {
  for (const key of refused.keys()) if (firstVersionKey(key) === firstKey) refused.delete(key);
  await transact("readwrite", (table) => {
    table.delete(firstKey);
    return table.delete(IDBKeyRange.bound(`${firstKey}/`, `${firstKey}/\uffff`));
  }).catch(() => undefined);
}

async function transact<Result>(
  mode: IDBTransactionMode,
  use: (table: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  try {
    return await new Promise((resolve, reject) => {
      const transaction = database.transaction(TABLE, mode);
      const request = use(transaction.objectStore(TABLE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}
