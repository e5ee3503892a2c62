import { useSignal } from "@preact/signals";
import { say } from "../course.ts";
import { pythonState } from "../python/client.ts";
import { HOME, route } from "../route.ts";
import { writesUnderWay } from "../work/book.ts";
import { shelf } from "../work/shelf.ts";
import { storageFailed } from "../work/storage.ts";
import { isIdle, student } from "../work/students.ts";
import { Gate, StillYou } from "./Gate.tsx";
import { Home } from "./Home.tsx";
import { MyWork } from "./MyWork.tsx";
import { Logo, notice } from "./parts.tsx";
import { WorkshopPages } from "./Workshop.tsx";

addEventListener("popstate", (event) => event.isTrusted && (notice.value = ""));

export function App() {
  const books = isIdle.value ? null : shelf.value, showsMyWork = useSignal(false);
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
            {say("workshop_number", { number: books!.indexOf(book) + 1 })} · {book.workshop.title}
          </span>
        )}
        <span id="python" class={`lamp ${pythonState.value}`} role="status">
          {pythonState.value !== "failed" && <span>{say(`python_${pythonState.value}`)}</span>}
        </span>
        {books && <span id="saving" class={`lamp ${saving}`}>{say(saving)}</span>}
        {books && (
          <button
            type="button"
            id="my-work"
            class="button"
            aria-label={say("my_work", { name: student.value!.name })}
            onClick={() => showsMyWork.value = true}
          >
            {student.value!.name}
          </button>
        )}
      </header>
      <div class="banners" role="alert">
        {saving === "not_saved" && <p class="banner bad">{say("cannot_store")}</p>}
        {pythonState.value === "failed" && <p class="banner bad">{say("python_failed")}</p>}
        {books && notice.value && (
          <p class="banner">
            {notice.value}
            <button type="button" class="button quiet" onClick={() => notice.value = ""}>{say("close")}</button>
          </p>
        )}
      </div>
      {!student.value && <Gate />}
      {isIdle.value && <StillYou />}
      {books && (book ? <WorkshopPages book={book} page={route.value!.page} /> : <Home books={books} />)}
      {books && showsMyWork.value && <MyWork books={books} book={book} onClose={() => showsMyWork.value = false} />}
    </>
  );
}
