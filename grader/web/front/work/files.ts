// Work as a file: out of the page, and back in.

import { course, say } from "../course.ts";
import { ask, Unanswered } from "../python/client.ts";
import type { Read, Stamp } from "../python/protocol.ts";
import type { Book } from "./book.ts";
import { answerCell, fileOf, withStubs } from "./cells.ts";
import { withGuesses } from "./guesses.ts";
import { isSamePerson } from "./names.ts";
import { type Details, student } from "./session.ts";
import { stamped } from "./stamp.ts";
import { describe } from "./students.ts";

export function download(book: Book): void {
  const me = student.value!, source = withGuesses(fileOf(book.cells), book.guesses);
  const text = stamped(source, me, me.cards?.[1] ?? book.partner, book.ensureId());
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "text/x-python" }));
  anchor.download = `${me.name.replace(/[\\/:*?"<>|]+/g, "-")}_${book.workshop.name}.py`;
  anchor.click();
  book.noteDownload();
}

/** Puts the file in the book of its workshop, and gives that book and anything to say about whose file it is. */
export async function openFile(file: File, books: Book[]): Promise<{ book: Book; remark: string }> {
  const me = student.value!;
  const mb = course.limits.submission_mb;
  if (file.size > mb * 2 ** 20) throw new Unanswered(say("too_large", { file: file.name, mb }));
  const found = await cut(file, null);
  const book = books.find(({ workshop }) => workshop.name === found.workshop)!;
  fill(book, found);
  if (!found.stamp || isOwn(found.stamp, book, me)) book.addGuesses(found.guesses);
  return { book, remark: found.stamp ? takeStamp(found.stamp, book, me) : "" };
}

function isOwn(stamp: Stamp, book: Book, me: Details): boolean {
  const isFromThisBook = !!stamp.work && stamp.work === book.work.value.id; // Her name may have changed since.
  return isFromThisBook || isSamePerson(stamp, me);
}

/** A student's own file carries her work on from another computer. Of anyone else's, only the code is taken. */
function takeStamp(stamp: Stamp, book: Book, me: Details): string {
  const named = { name: stamp.partner, number: stamp.partner_number };
  if (isOwn(stamp, book, me)) {
    book.note(({ id, partner }) => ({ id: stamp.work || id, partner: partner ?? (named.name ? named : undefined) }));
    book.noteDownload();
    return "";
  }
  if (book.partner && isSamePerson(stamp, book.partner)) return "";
  if (course.classroom) return say("others_file_in_class", { name: describe(stamp) });
  return say(isSamePerson(named, me) ? "partners_file" : "others_file", { name: describe(stamp) });
}

/** For work that was begun before the teacher changed the workshop's steps. */
export async function cutAgain(book: Book): Promise<void> {
  const source = fileOf(book.cells);
  const found = await cut(new File([source], `${book.workshop.name}.py`), book.workshop.name);
  if (source === fileOf(book.cells)) fill(book, found);
}

async function cut(file: File, workshop: string | null): Promise<Read> {
  const content = btoa(
    Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
  );
  const found = await ask("read", { name: file.name, content, workshop });
  if ("refusal" in found) throw new Unanswered(found.refusal);
  return found;
}

function fill(book: Book, { cells, missing, answers }: Read): void {
  const whole = withStubs(book.workshop, cells, missing);
  book.replace(
    whole.map((cell) =>
      answers[cell.question] ? answerCell(book.workshop, cell.question, answers[cell.question]) : cell
    ),
  );
}
