import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { seat } from "../class/seat.ts";
import { course, labelOf, say } from "../course.ts";
import { link } from "../route.ts";
import type { Book } from "../work/book.ts";
import { checkQuietly, firstOpenPage, hasChangedSinceCheck, isBegun, statesOf } from "../work/progress.ts";
import { Feedback } from "./class/Feedback.tsx";
import { HandInState } from "./class/Saving.tsx";
import { Dialog, DownloadState, Html, Logo, Title } from "./parts.tsx";

export function Home({ books }: { books: Book[] }) {
  const showsLicences = useSignal(false);
  return (
    <>
      <main class="home">
        <Title text={say("tagline")} />
        <p class="lead">{say("pitch")}</p>
        {seat.value && <Feedback seat={seat.value} />}
        <ol class="workshops" aria-label={say("workshops")}>
          {books.map((book) => <Card key={book.workshop.name} book={book} />)}
        </ol>
        <Project />
      </main>
      <footer class="foot">
        <button type="button" class="button quiet" onClick={() => showsLicences.value = true}>{say("licences")}</button>
      </footer>
      {showsLicences.value && (
        <Dialog title={say("licences")} onClose={() => showsLicences.value = false}>
          <p>{say("licences_intro")}</p>
          <Html html={document.getElementById("licences")?.innerHTML ?? ""} />
        </Dialog>
      )}
    </>
  );
}

function Project() {
  const { file, code } = course.project;
  return (
    <section class="panel project">
      <h2>{say("project")}</h2>
      <p class="soft">{say("project_help")}</p>
      <a class="button" download={file} href={`data:text/x-python;charset=utf-8,${encodeURIComponent(code)}`}>
        ↓ {file}
      </a>
    </section>
  );
}

function Card({ book }: { book: Book }) {
  const { workshop } = book, states = statesOf(book), begun = isBegun(book);
  const done = states.filter(({ state }) => state === "done").length, steps = states.length;
  useEffect(() => checkQuietly(book), [book]);
  return (
    <li class="panel">
      <div class="cover">{workshop.picture ? <img src={workshop.picture} alt="" /> : <Logo />}</div>
      <p class="row">
        <span class="eyebrow">{labelOf(workshop)}</span>
        {seat.value ? <HandInState seat={seat.value} book={book} /> : <DownloadState books={[book]} />}
      </p>
      <h2>
        <a href={link(workshop, begun ? firstOpenPage(book) : "lesson")}>{workshop.title}</a>
      </h2>
      <p class="teaser">{workshop.summary}</p>
      <div class="pips" aria-hidden="true">{states.map(({ state }, index) => <i key={index} class={state} />)}</div>
      <p class="row">
        <span class="soft">{hasChangedSinceCheck(book) ? say("unchecked") : say("progress", { done, steps })}</span>
        <strong aria-hidden="true">{say(begun ? "go_on" : "open_workshop")} →</strong>
      </p>
    </li>
  );
}
