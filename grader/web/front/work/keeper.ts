// Where one book's work is kept. That is all that the offline file and an open class's page differ in.

import type { Version, Work } from "./book.ts";
import { fileOf } from "./cells.ts";
import { read, update } from "./storage.ts";

export interface Keeper {
  read(): Promise<Work | undefined>;
  /** Gives what was kept, or nothing if that failed. */
  update(change: (kept?: Work) => Work): Promise<Work | undefined>;
  keep(version: Version): void;
  versions(): Promise<Version[]>;
  /** Calls back when the work has been changed somewhere else. */
  watch(changed: () => void): void;
}

const MOST_VERSIONS = 20; // of each kind, so that many checks do not push out a replaced file

const changes = new BroadcastChannel("beskat-changes");

export class BrowserKeeper implements Keeper {
  #key: string[];

  constructor(studentKey: string, workshop: string) {
    this.#key = [studentKey, workshop];
  }

  read(): Promise<Work | undefined> {
    return read<Work>(["work", ...this.#key]);
  }

  async update(change: (kept?: Work) => Work): Promise<Work | undefined> {
    const kept = await update<Work>(["work", ...this.#key], change);
    changes.postMessage(this.#key);
    return kept;
  }

  keep(version: Version): void {
    void update<Version[]>(["versions", ...this.#key], (kept = []) => withVersion(kept, version, MOST_VERSIONS));
  }

  async versions(): Promise<Version[]> {
    return await read<Version[]>(["versions", ...this.#key]) ?? [];
  }

  watch(changed: () => void): void {
    changes.addEventListener("message", ({ data }) => String(data) === String(this.#key) && changed());
  }
}

/** The newest comes first, and only the `most` newest of its kind stay. */
export function withVersion(versions: Version[], newest: Version, most: number): Version[] {
  const alike = versions.filter(({ why, cells }) => why === newest.why && fileOf(cells) !== fileOf(newest.cells));
  const others = versions.filter(({ why }) => why !== newest.why);
  return [newest, ...alike.slice(0, most - 1), ...others];
}
