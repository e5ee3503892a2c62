// What the last check said of each step. Any line of a file can affect any step, so it holds only until the code
// changes anywhere.

import { say } from "../course.ts";
import { ask } from "../python/client.ts";
import type { State } from "../python/protocol.ts";
import type { Page } from "../route.ts";
import type { Book } from "./book.ts";
import { type Cell, codeOf, fileOf } from "./cells.ts";

export function record(book: Book, cells: Cell[], states: State[]): void {
  const steps = states.map((state, index) => ({ ...state, code: codeOf(cells, index + 1) }));
  book.note(() => ({ checked: { code: codeOf(cells), steps } }));
}

export function hasChangedSinceCheck(book: Book): boolean {
  const { checked } = book.work.value;
  return !!checked && checked.code !== codeOf(book.cells);
}

/** Brings the steps' states up to date without being asked. If that fails, they go on looking stale. */
export function checkQuietly(book: Book): void {
  if (!hasChangedSinceCheck(book)) return;
  const { cells, workshop } = book;
  ask("check", { workshop: workshop.name, source: fileOf(cells), step: 1, afresh: false })
    .then(({ states }) => record(book, cells, states), () => {});
}

export function statesOf(book: Book): State[] {
  const hasChanged = hasChangedSinceCheck(book);
  return book.workshop.steps.map((_, index) => {
    const last = book.work.value.checked?.steps[index];
    if (last && !hasChanged) return last;
    const isUntouched = last?.state === "not_started" && last.code === codeOf(book.cells, index + 1);
    if (!last || isUntouched) return { state: "not_started", label: say("not_checked") };
    return { state: "unchecked", label: say("unchecked") };
  });
}

export function isBegun(book: Book): boolean {
  return book.workshop.steps.some((_, index) =>
    codeOf(book.cells, index + 1) !== codeOf(book.workshop.cells, index + 1)
  );
}

/** The first step that was not right at the last check, or whose own code has changed since. */
export function firstOpenPage(book: Book): Page {
  const open = book.workshop.steps.findIndex((_, index) => {
    const last = book.work.value.checked?.steps[index];
    return last?.state !== "done" || last.code !== codeOf(book.cells, index + 1);
  });
  return open < 0 ? "finish" : open + 1;
}
