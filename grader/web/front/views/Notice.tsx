// One line above the page, until the student closes it, moves on or signs out.

import { signal } from "@preact/signals";
import { say } from "../course.ts";
import type { Book } from "../work/book.ts";
import { type Cell, fileOf } from "../work/cells.ts";
import { notDownloaded } from "../work/shelf.ts";
import { studentKey } from "../work/session.ts";

interface Undo {
  isPossible(): boolean;
  run(): void;
}

const notice = signal<{ text: string; undo?: Undo } | null>(null);

/** Counted up to show the page afresh, when its work was replaced as a whole. */
export const visits = signal(0);

studentKey.subscribe(() => notice.value = null);
addEventListener("popstate", (event) => event.isTrusted && (notice.value = null));
// The browser asks in its own words whether to leave. A student who stays reads here why it asked.
addEventListener("beforeunload", () => notDownloaded().length && tell(downloadReminder()));

export function tell(text: string): void {
  notice.value = { text };
}

export function downloadReminder(): string {
  return say("download_reminder", { titles: notDownloaded().map(({ workshop }) => workshop.title).join(", ") });
}

/** Undo is offered only until the next edit, which it would take back too. */
export function replaceWork(book: Book, cells: Cell[], layout: string, text: string): void {
  const before = book.work.value;
  book.replace(cells, layout);
  visits.value++;
  const undo = {
    isPossible: () => fileOf(book.cells) === fileOf(cells),
    run() {
      book.replace(before.cells, before.layout);
      visits.value++;
      tell(say("undone"));
    },
  };
  notice.value = { text, undo };
}

export function Notice() {
  if (!notice.value) return null;
  const { text, undo } = notice.value;
  return (
    <p class="banner">
      <span>{text}</span>
      {undo?.isPossible() && <button type="button" class="button quiet" onClick={undo.run}>{say("undo")}</button>}
      <button type="button" class="button quiet" onClick={() => notice.value = null}>{say("close")}</button>
    </p>
  );
}
