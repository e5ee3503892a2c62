import { useSignal } from "@preact/signals";
import { namesOf, seat } from "../class/seat.ts";
import { course, labelOf, say } from "../course.ts";
import { pythonState } from "../python/client.ts";
import { HOME, route } from "../route.ts";
import { type Book, writesUnderWay } from "../work/book.ts";
import { isIdle, student } from "../work/session.ts";
import { shelf } from "../work/shelf.ts";
import { storageFailed } from "../work/storage.ts";
import { CardGate, Fetching } from "./class/CardGate.tsx";
import { ClassBanners, ClassLamp } from "./class/Saving.tsx";
import { Gate, StillYou } from "./Gate.tsx";
import { Home } from "./Home.tsx";
import { MyWork } from "./MyWork.tsx";
import { Notice } from "./Notice.tsx";
import { DownloadState, Logo } from "./parts.tsx";
import { WorkshopPages } from "./Workshop.tsx";

export function App() {
  const books = isIdle.value ? null : shelf.value;
  const book = books?.find(({ workshop }) => workshop === route.value?.workshop);
  const inView = book ? [book] : books, inClass = seat.value;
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
        {inView && (inClass ? <ClassLamp seat={inClass} books={inView} /> : <Lamp books={inView} />)}
        {books && <MyWorkButton books={books} book={book} />}
      </header>
      <div class="banners" role="alert">
        {storageFailed.value && !course.classroom && <p class="banner bad">{say("cannot_store")}</p>}
        {books && inClass && <ClassBanners seat={inClass} />}
        {pythonState.value === "failed" && <p class="banner bad">{say("python_failed")}</p>}
        {books && <Notice />}
      </div>
      {!books && <WhoIsThere />}
      {books && (book ? <WorkshopPages book={book} page={route.value!.page} /> : <Home books={books} />)}
    </>
  );
}

function Lamp({ books }: { books: Book[] }) {
  const state = storageFailed.value ? "not_saved" : writesUnderWay.value ? "saving" : "saved";
  return (
    <span id="saving" class={`lamp ${state}`}>
      <span>
        {say(state)} <DownloadState books={books} />
      </span>
    </span>
  );
}

function WhoIsThere() {
  if (course.classroom && (!student.value || isIdle.value)) return <CardGate />;
  if (!student.value) return <Gate />;
  if (isIdle.value) return <StillYou />;
  return seat.value && <Fetching seat={seat.value} />;
}

/** It owns the dialog, so the dialog goes whenever the work is hidden. */
function MyWorkButton({ books, book }: { books: Book[]; book?: Book }) {
  const isOpen = useSignal(false), { name: own, cards } = student.value!, name = cards ? namesOf(cards) : own;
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
      {isOpen.value && <MyWork name={name} books={books} book={book} onClose={() => isOpen.value = false} />}
    </>
  );
}
