import { useSignal } from "@preact/signals";
import { labelOf, say } from "../course.ts";
import { pythonState } from "../python/client.ts";
import { HOME, route } from "../route.ts";
import { type Book, writesUnderWay } from "../work/book.ts";
import { shelf } from "../work/shelf.ts";
import { storageFailed } from "../work/storage.ts";
import { isIdle, student } from "../work/students.ts";
import { Gate, StillYou } from "./Gate.tsx";
import { Home } from "./Home.tsx";
import { MyWork } from "./MyWork.tsx";
import { Notice } from "./Notice.tsx";
import { DownloadState, Logo } from "./parts.tsx";
import { WorkshopPages } from "./Workshop.tsx";

export function App() {
  const books = isIdle.value ? null : shelf.value;
  const book = books?.find(({ workshop }) => workshop === route.value?.workshop);
  const saving = storageFailed.value ? "not_saved" : writesUnderWay.value ? "saving" : "saved";
  return (
    <>
      <header class="top">
        <a class="brand" href={HOME}>
          <Logo />Beş Kat
        </a>
        {book && (
          <span class="where">
            {labelOf(book.workshop)} · {book.workshop.title}
          </span>
        )}
        <span id="python" class={`lamp ${pythonState.value}`} role="status">
          {pythonState.value !== "failed" && <span>{say(`python_${pythonState.value}`)}</span>}
        </span>
        {books && (
          <span id="saving" class={`lamp ${saving}`}>
            <span>
              {say(saving)} <DownloadState books={book ? [book] : books} />
            </span>
          </span>
        )}
        {books && <MyWorkButton books={books} book={book} />}
      </header>
      <div class="banners" role="alert">
        {saving === "not_saved" && <p class="banner bad">{say("cannot_store")}</p>}
        {pythonState.value === "failed" && <p class="banner bad">{say("python_failed")}</p>}
        {books && <Notice />}
      </div>
      {!student.value && <Gate />}
      {isIdle.value && <StillYou />}
      {books && (book ? <WorkshopPages book={book} page={route.value!.page} /> : <Home books={books} />)}
    </>
  );
}

/** It owns the dialog, so the dialog goes whenever the work is hidden. */
function MyWorkButton({ books, book }: { books: Book[]; book?: Book }) {
  const isOpen = useSignal(false), { name } = student.value!;
  return (
    <>
      <button
        type="button"
        id="my-work"
        class="button"
        aria-label={say("my_work", { name })}
        onClick={() => isOpen.value = true}
      >
        {name}
      </button>
      {isOpen.value && <MyWork books={books} book={book} onClose={() => isOpen.value = false} />}
    </>
  );
}
