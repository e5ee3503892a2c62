// One workshop's work in an open class. The teacher keeps it, and this tab has a copy in its memory.

import { signal } from "@preact/signals";
import type { Workshop } from "../course.ts";
import type { Version, Work } from "../work/book.ts";
import { fileOf } from "../work/cells.ts";
import { randomId } from "../work/ids.ts";
import { type Keeper, withVersion } from "../work/keeper.ts";
import { call } from "./line.ts";
import { discard, listen, outbox, type Parcel, post } from "./outbox.ts";
import type { Card, Held, Saved } from "./protocol.ts";

const MOST_VERSIONS = 5; // of each kind, as the teacher keeps them

export class ClassKeeper implements Keeper {
  /** The text that this tab last had in common with the teacher, and the teacher's fingerprint of it. */
  readonly agreed;
  #work?: Work;
  #writer = randomId();
  #count = 0;
  #typedAt = Date.now();
  #versions: Version[] = []; // not sent yet
  #changed = () => {};

  constructor(readonly seat: string, readonly cards: Card[], readonly workshop: Workshop, onClash: () => void) {
    this.agreed = signal({ source: fileOf(workshop.cells), digest: "" });
    listen(this.#writer, (parcel, saved) => {
      this.#acknowledge(parcel, saved);
      if (saved.hasClashed) onClash();
    });
  }

  get #keys(): string[] {
    return this.cards.map(({ key }) => key);
  }

  read(): Promise<Work | undefined> {
    return Promise.resolve(this.#work);
  }

  update(change: (kept?: Work) => Work): Promise<Work> {
    const before = this.#work, work = change(before);
    if (JSON.stringify(work) !== JSON.stringify(before)) {
      if (fileOf(work.cells) !== fileOf((before ?? this.workshop).cells)) this.#typedAt = Date.now();
      this.#work = work;
      this.#post(work);
    }
    return Promise.resolve(work);
  }

  keep(version: Version): void {
    this.#versions = withVersion(this.#versions, version, MOST_VERSIONS);
    if (this.#work) this.#post(this.#work);
  }

  async versions(): Promise<Version[]> {
    const sent = await call<Version[]>("GET", `versions/${this.workshop.name}`, { keys: this.#keys }).catch(() => []);
    return [...this.#versions, ...sent];
  }

  watch(changed: () => void): void {
    this.#changed = changed;
  }

  /** Fetches the teacher's text if it is another, unless something here has yet to be sent. */
  async catchUp(digest?: string): Promise<void> {
    const count = this.#count;
    if (!digest || digest === this.agreed.value.digest || this.#writer in outbox.value) return;
    const held = await call<Held | null>("GET", `work/${this.workshop.name}`, { keys: this.#keys });
    if (!held || count !== this.#count) return;
    // An untouched file may be in a language that the teacher has since changed.
    this.#work = held.isUntouched ? { ...held.work, cells: this.workshop.cells } : held.work;
    this.agreed.value = { source: fileOf(this.#work.cells), digest: held.digest };
    this.#changed();
  }

  /** Goes on with text that an earlier page could not send. */
  adopt(parcel: Parcel): void {
    [this.#work, this.#typedAt, this.#versions] = [parcel.work, parcel.typedAt, parcel.versions];
    this.agreed.value = { source: "", digest: parcel.base };
    this.#post(parcel.work);
    discard(parcel);
  }

  close(): void {
    listen(this.#writer, null);
  }

  #post(work: Work): void {
    post({
      writer: this.#writer,
      count: ++this.#count,
      seat: this.seat,
      workshop: this.workshop.name,
      tickets: Object.fromEntries(this.cards.map(({ id, ticket }) => [id, ticket])),
      work,
      base: this.agreed.value.digest,
      typedAt: this.#typedAt,
      versions: this.#versions,
    });
  }

  #acknowledge(parcel: Parcel, { digest }: Saved): void {
    this.agreed.value = { source: fileOf(parcel.work.cells), digest };
    this.#versions = this.#versions.filter((version) => !parcel.versions.includes(version));
    // What was typed meanwhile goes on from the text that has just arrived.
    if (parcel.count !== this.#count) this.#post(this.#work!);
  }
}
