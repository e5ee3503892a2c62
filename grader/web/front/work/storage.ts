// The browser's store. It is IndexedDB because localStorage may hold a change back before it writes to disk.

import { computed, signal } from "@preact/signals";
import * as idb from "idb-keyval";

const store = idb.createStore("beskat", "work");
const failedKeys = signal<string[]>([]);

export const storageFailed = computed(() => failedKeys.value.length > 0);

export function read<T>(key: string[]): Promise<T | undefined> {
  return attempt(["read", ...key], () => idb.get<T>(key, store));
}

/** In one transaction, so that two tabs cannot undo each other. Gives what was stored, or nothing if that failed. */
export function update<T>(key: string[], change: (old: T | undefined) => T): Promise<T | undefined> {
  let stored: T;
  return attempt(key, () => idb.update<T>(key, (old) => stored = change(old), store).then(() => stored));
}

/** All whose key begins with this word. */
export async function readAll<T>(word: string): Promise<T[]> {
  const keys = IDBKeyRange.bound([word], [word, []]);
  const readThem = () => store("readonly", (table) => idb.promisifyRequest<T[]>(table.getAll(keys)));
  return await attempt(["read", word], readThem) ?? [];
}

/** In one transaction, so that a newer value cannot come between the look and the removal. */
export function removeIf<T>(key: string[], isDone: (stored: T) => boolean): Promise<void> {
  return attempt(key, () =>
    store("readwrite", (table) => {
      const request = table.get(key);
      request.onsuccess = () => request.result && isDone(request.result) && table.delete(key);
      return idb.promisifyRequest<void>(table.transaction);
    }));
}

/** A failure is shown until the same thing succeeds. */
async function attempt<T>(key: string[], action: () => Promise<T>): Promise<T | undefined> {
  const others = () => failedKeys.value.filter((other) => other !== String(key));
  try {
    const result = await action();
    failedKeys.value = others();
    return result;
  } catch {
    failedKeys.value = [...others(), String(key)];
  }
}

void update(["opened"], Date.now); // if nothing can be stored, the student is told before typing anything
