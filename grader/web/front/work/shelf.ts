// The books of the student who is signed in.

import { effect, signal } from "@preact/signals";
import { course } from "../course.ts";
import { Book, writesUnderWay } from "./book.ts";
import { studentKey } from "./students.ts";

/** Null until they have been read. */
export const shelf = signal<Book[] | null>(null);

// Where nothing can be stored, work at least outlives signing out.
const shelves = new Map<string, Book[]>();

effect(() => {
  const key = studentKey.value;
  shelf.value = null;
  if (key) queueMicrotask(() => open(key));
});

async function open(key: string): Promise<void> {
  const books = shelves.get(key) ?? course.workshops.map((workshop) => new Book(key, workshop));
  shelves.set(key, books);
  await Promise.all(books.map((book) => book.load()));
  if (studentKey.value === key) shelf.value = books;
}

export function notDownloaded(): Book[] {
  return shelf.value?.filter((book) => book.needsDownload) ?? [];
}

function couldLoseWork(): boolean {
  const hasUnsaved = [...shelves.values()].flat().some((book) => book.isUnsaved);
  return hasUnsaved || writesUnderWay.value > 0 || notDownloaded().length > 0;
}

// Not every browser passes messages between tabs that were opened from a file.
addEventListener("focus", () => shelf.value?.forEach((book) => book.load()));
addEventListener("beforeunload", (event) => couldLoseWork() && event.preventDefault());
