// The state of a page with editors on it: what was last run or checked, and what Python said.

import { computed, signal } from "@preact/signals";
import { say } from "../course.ts";
import type { LineMark } from "../editor/marks.ts";
import { ask, explain } from "../python/client.ts";
import type { Checked, Ran } from "../python/protocol.ts";
import type { Book } from "../work/book.ts";
import { type Cell, codeOf, fileOf } from "../work/cells.ts";
import { record } from "../work/progress.ts";

/** The code that a result belongs to. Only a run uses the try-out box. */
interface Origin {
  cells: Cell[];
  box?: string;
}

export class Bench {
  readonly isBusy = signal(false);
  readonly problem = signal<(Origin & { text: string }) | null>(null);
  readonly checked = signal<(Origin & Checked) | null>(null);
  readonly ran = signal<(Origin & Ran) | null>(null);
  /** Counts the student's own requests, after which the result is brought into view. */
  readonly requests = signal(0);
  readonly #lit = signal<LineMark[]>([]);
  /** A stale result marks no line. */
  readonly marks = computed((): LineMark[] => {
    const checked = this.checked.value, ran = this.ran.value;
    return [
      ...(checked && !this.isStale(checked) ? [...checked.marks, ...this.#lit.value] : []),
      ...(ran && !this.isStale(ran) ? ran.marks : []),
    ];
  });
  #next: (() => void) | null = null;

  /** `step` is null on the last page. */
  constructor(readonly book: Book, readonly step: number | null) {}

  get box(): string {
    return this.book.work.value.boxes[this.step ?? "finish"] ?? (this.step ? "" : this.book.workshop.play);
  }

  set box(text: string) {
    this.book.note(({ boxes }) => ({ boxes: { ...boxes, [this.step ?? "finish"]: text } }));
  }

  isStale({ cells, box, marks = [] }: Origin & { marks?: LineMark[] }): boolean {
    if (codeOf(cells) !== codeOf(this.book.cells)) return true;
    if (box !== undefined && box !== this.box) return true;
    // A written answer is no code, but a new line in it gives the lines below other numbers.
    const then = fileOf(cells).split("\n"), now = fileOf(this.book.cells).split("\n");
    return then.length !== now.length && marks.some(({ line }) => !then[line - 1] || then[line - 1] !== now[line - 1]);
  }

  run = (): void =>
    this.#work(true, async (request, cells) => {
      const { box } = this;
      this.ran.value = { ...await ask("run", { ...request, box }), cells, box };
    });

  check = (): void => this.#check(true);

  /** Gives the feedback without being asked. Python may still have it at hand. */
  recall = (): void => this.#check(false);

  light = (line: number | null): void => {
    this.#lit.value = line ? [{ line, kind: "lit" }] : [];
  };

  #check(afresh: boolean): void {
    this.#work(afresh, async (request, cells) => {
      const checked = await ask("check", { ...request, afresh });
      record(this.book, cells, checked.states);
      if (afresh) this.book.keep("checked", { ...this.book.work.value, cells });
      [this.checked.value, this.ran.value] = [{ ...checked, cells }, null];
    });
  }

  /** A request that comes while another runs waits for it; of several, only the last is kept. */
  #work(
    isAskedFor: boolean,
    job: (request: { workshop: string; source: string; step: number | null }, cells: Cell[]) => Promise<void>,
  ): void {
    if (this.isBusy.value) return void (this.#next = () => this.#work(isAskedFor, job));
    const { cells, workshop } = this.book, { box } = this;
    [this.isBusy.value, this.problem.value] = [true, null];
    job({ workshop: workshop.name, source: fileOf(cells), step: this.step }, cells)
      .catch((error) => this.problem.value = { text: explain(error), cells, box })
      .finally(() => {
        const next = this.problem.value?.text === say("stopped") ? null : this.#next;
        [this.isBusy.value, this.#next] = [false, null];
        if (isAskedFor) this.requests.value++;
        next?.();
      });
  }
}
