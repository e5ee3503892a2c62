// The books of the student who is signed in.

import { effect, signal } from "@preact/signals";
import { outbox, pickUpLeftovers } from "../class/outbox.ts";
import { Seat, seat } from "../class/seat.ts";
import { course } from "../course.ts";
import { forgetStudent } from "../python/client.ts";
import { Book, writesUnderWay } from "./book.ts";
import { BrowserKeeper } from "./keeper.ts";
import { student, studentKey } from "./session.ts";
import { storageFailed } from "./storage.ts";

/** Null until they have been read. */
export const shelf = signal<Book[] | null>(null);

// Where nothing can be stored, work at least outlives signing out.
const shelves = new Map<string, Book[]>();

effect(() => {
  const key = studentKey.value;
  shelf.value = null;
  queueMicrotask(() => course.classroom ? openInClass(key) : key && open(key));
});

async function open(key: string): Promise<void> {
  const books = shelves.get(key) ??
    course.workshops.map((workshop) => new Book(new BrowserKeeper(key, workshop.name), workshop));
  shelves.set(key, books);
  await Promise.all(books.map((book) => book.load()));
  if (studentKey.value === key) shelf.value = books;
}

async function openInClass(key?: string): Promise<void> {
  if (key !== studentKey.value) return;
  if (seat.value) {
    seat.value.close();
    forgetStudent();
  }
  const taken = seat.value = key ? new Seat(key, student.value!.cards!) : null;
  await (taken?.open() ?? pickUpLeftovers());
  if (taken && seat.value === taken) shelf.value = taken.books;
}

/** In an open class, the teacher keeps the work. */
export function notDownloaded(): Book[] {
  return course.classroom ? [] : shelf.value?.filter((book) => book.needsDownload) ?? [];
}

function couldLoseWork(): boolean {
  const hasUnsaved = [...shelves.values()].flat().some((book) => book.isUnsaved);
  const hasUnsent = !!seat.value?.unsent.length || (storageFailed.value && Object.keys(outbox.value).length > 0);
  return hasUnsaved || hasUnsent || writesUnderWay.value > 0 || notDownloaded().length > 0;
}

// Not every browser passes messages between tabs that were opened from a file.
addEventListener("focus", () => shelf.value?.forEach((book) => book.load()));
addEventListener("focus", () => shelf.value && seat.value?.report());
addEventListener("beforeunload", (event) => couldLoseWork() && event.preventDefault());
