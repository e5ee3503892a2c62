// One student's work on one workshop, saved at every change and kept in step with other tabs.

import { type Signal, signal } from "@preact/signals";
import type { Workshop } from "../course.ts";
import type { Start, State } from "../python/protocol.ts";
import { type Cell, codeOf, fileOf } from "./cells.ts";
import { type Guesses, guessesIn, type LessonState } from "./guesses.ts";
import { randomId } from "./ids.ts";
import type { Keeper } from "./keeper.ts";
import { isName, type Person } from "./names.ts";

export interface Work {
  cells: Cell[];
  layout: string; // of the workshop that the cells were cut for
  boxes: Record<string, string>; // by page
  hints: Record<string, number>; // how many are shown, by function
  lesson?: LessonState;
  guesses?: Guesses; // the first ones, in the lesson and afterwards
  id?: string; // random, from the first download on
  partner?: Person; // as typed
  checked?: Check;
  downloaded?: string; // what the last download held
  drags?: Record<number, { function: string; start: Start }>; // the last drag experiment, by step
}

interface Check {
  code: string;
  steps: (State & { code: string })[];
}

export interface Version {
  time: number;
  why: "checked" | "replaced" | "other_tab" | "other_computer" | "other_seat";
  cells: Cell[];
  layout: string;
  done?: number; // how many steps were right, if this code was checked
}

export const writesUnderWay = signal(0);

export class Book {
  readonly work: Signal<Work>;
  readonly layout: string;
  /** There are changes that the browser refused to store. */
  isUnsaved = false;
  #edits = 0;

  constructor(readonly keeper: Keeper, readonly workshop: Workshop) {
    const functions = workshop.steps.map(({ tasks }) => tasks.map((task) => task.function));
    this.layout = JSON.stringify([functions, workshop.questions.map(({ name, step }) => [name, step])]);
    this.work = signal({ cells: workshop.cells, layout: this.layout, boxes: {}, hints: {} });
    keeper.watch(() => this.load());
  }

  get cells(): Cell[] {
    return this.work.value.cells;
  }

  get partner(): Person | null {
    const { partner } = this.work.value;
    return partner && isName(partner.name) ? partner : null;
  }

  get hasWork(): boolean {
    return fileOf(this.cells) !== fileOf(this.workshop.cells);
  }

  get needsDownload(): boolean {
    return this.workshop.hasMarks && this.hasWork && this.work.value.downloaded !== this.#content;
  }

  get #content(): string {
    const { guesses } = this.work.value;
    return JSON.stringify([fileOf(this.cells), this.partner, ...guesses ? [guesses] : []]);
  }

  /** Earlier releases stored only the lesson's state. */
  get guesses(): Guesses {
    return { ...guessesIn(this.work.value.lesson), ...this.work.value.guesses };
  }

  /** A question that has a guess already keeps it. */
  addGuesses(more: Guesses): void {
    const kept = this.work.value.guesses ?? {};
    if (Object.keys(more).every((question) => question in kept)) return;
    this.note(({ lesson, guesses }) => ({ guesses: { ...more, ...guessesIn(lesson), ...guesses } }));
  }

  noteDownload(): void {
    const downloaded = this.#content;
    this.note(() => ({ downloaded }));
  }

  /** The id that all downloads of this work share. The first call makes it. */
  ensureId(): string {
    if (!this.work.value.id) {
      const fresh = randomId();
      this.note(({ id }) => ({ id: id || fresh }));
    }
    return this.work.value.id!;
  }

  async load(): Promise<void> {
    const edits = this.#edits;
    const stored = await this.keeper.read();
    if (stored && edits === this.#edits && !this.isUnsaved) this.work.value = stored;
  }

  /** For anything but the cells. */
  note(change: (work: Work) => Partial<Work>): void {
    this.#save(change(this.work.value), change);
  }

  /** Another tab's changes to other cells stay. Its change to this cell becomes an earlier version. */
  edit(index: number, cell: Cell): void {
    const before = this.cells, cells = before.with(index, cell), { layout } = this.work.value;
    this.#save({ cells }, (stored) => {
      const agrees = stored.cells.length === before.length && stored.cells[index].text === before[index].text;
      if (!agrees) this.keep("other_tab", stored);
      return agrees ? { cells: stored.cells.with(index, cell) } : { cells, layout };
    });
  }

  replace(cells: Cell[], layout = this.layout): void {
    const before = fileOf(this.cells);
    this.keep("replaced");
    this.#save({ cells, layout }, (stored) => {
      if (fileOf(stored.cells) !== before) this.keep("other_tab", stored);
      return { cells, layout };
    });
  }

  keep(why: Version["why"], { cells, layout, checked } = this.work.value): void {
    if (fileOf(cells) === fileOf(this.workshop.cells)) return;
    const isChecked = checked?.code === codeOf(cells);
    const done = isChecked ? checked.steps.filter(({ state }) => state === "done").length : undefined;
    this.keeper.keep({ time: Date.now(), why, cells, layout, done });
  }

  /** The newest first. */
  async versions(): Promise<Version[]> {
    return (await this.keeper.versions()).sort((one, other) => other.time - one.time);
  }

  async #save(here: Partial<Work>, inStore: (stored: Work) => Partial<Work>): Promise<void> {
    const ours = this.work.value = { ...this.work.value, ...here }, edits = ++this.#edits;
    writesUnderWay.value++;
    const saved = await this.keeper.update((stored) => {
      if (stored && this.isUnsaved) this.keep("replaced", stored);
      return stored && !this.isUnsaved ? { ...stored, ...inStore(stored) } : ours;
    });
    this.isUnsaved = !saved;
    writesUnderWay.value--;
    if (saved && edits === this.#edits) this.work.value = saved;
  }
}
