// A workshop's last page: the student's own numbers and pictures, the written answers, and handing in.

import { useEffect, useMemo } from "preact/hooks";
import { seat } from "../class/seat.ts";
import { say } from "../course.ts";
import { HOME, link } from "../route.ts";
import type { Book } from "../work/book.ts";
import { download } from "../work/files.ts";
import type { Person } from "../work/names.ts";
import { statesOf } from "../work/progress.ts";
import { Bench } from "./bench.ts";
import { HandingIn } from "./class/HandingIn.tsx";
import { Answer, answerTo, Box, RestOfFile } from "./Code.tsx";
import { Field, Signature } from "./Details.tsx";
import { Afterwards } from "./Guesses.tsx";
import { Buttons, Leaks, Output, Pictures, Result } from "./Output.tsx";
import { DownloadState, Html, Title } from "./parts.tsx";

export function Finish({ book }: { book: Book }) {
  const { workshop } = book, bench = useMemo(() => new Bench(book, null), []), checked = bench.checked.value;
  useEffect(bench.recall, []);
  return (
    <main class="finish">
      <Title above={say("finish")} text={workshop.title} />
      <Leaks book={book} />
      <Html class="farewell" html={workshop.farewell} />
      <section class="panel code">
        <h2>{say("box")}</h2>
        <p class="soft">{say("box_help")}</p>
        <Box bench={bench} />
        <Buttons bench={bench} />
      </section>
      <Output bench={bench}>
        {checked && (
          <Result isStale={bench.isStale(checked)} onCheck={bench.check}>
            <Html class="findings" html={checked.html} />
            <Pictures html={checked.pictures} />
          </Result>
        )}
      </Output>
      {workshop.questions.filter(({ step }) => !step).map((question) => (
        <Answer key={question.name} book={book} question={question} />
      ))}
      <Afterwards book={book} />
      {workshop.hasMarks && <HandIn book={book} />}
      {!workshop.hasMarks && <a class="button primary" href={HOME}>{say("workshops")} →</a>}
      <RestOfFile bench={bench} />
    </main>
  );
}

function Partner({ book }: { book: Book }) {
  const partner = book.work.value.partner ?? { name: "", number: "" };
  const field = (part: keyof Person) => ({
    name: `partner-${part}`,
    value: partner[part],
    onInput: (text: string) => book.note(() => ({ partner: { ...partner, [part]: text } })),
  });
  return (
    <fieldset class="partner">
      <legend>{say("partner_help")}</legend>
      <div class="fields">
        <Field label={say("partner_name")} isName {...field("name")} />
        <Field label={say("partner_number")} {...field("number")} />
      </div>
    </fieldset>
  );
}

function HandIn({ book }: { book: Book }) {
  const { workshop } = book;
  const steps = statesOf(book).map((state, index) => ({ ...state, step: index + 1 })).filter(({ state }) =>
    state !== "done"
  );
  const questions = workshop.questions.filter((question) => !answerTo(book, question).trim());
  const isDone = !steps.length && !questions.length;
  return (
    <section id="hand-in" class={`panel hand-in ${isDone ? "done" : ""}`}>
      <h2>{say("hand_in")}</h2>
      <p>{say(isDone ? "all_done" : "still_open")}</p>
      <ul>
        {steps.map(({ step, label }) => (
          <li key={step}>
            <a href={link(workshop, step)}>{say("step", { step })}: {label}</a>
          </li>
        ))}
        {questions.map(({ name, step, title }) => (
          <li key={name}>{step ? <a href={link(workshop, step)}>{say("step", { step })}: {title}</a> : title}</li>
        ))}
      </ul>
      {seat.value ? <HandingIn seat={seat.value} book={book} /> : <Downloading book={book} />}
    </section>
  );
}

function Downloading({ book }: { book: Book }) {
  return (
    <>
      <Signature />
      <Partner book={book} />
      <p class="soft">{say("download_help")}</p>
      <p class="row">
        <button type="button" class="button primary" onClick={() => download(book)}>↓ {say("download")}</button>
        <DownloadState books={[book]} />
      </p>
    </>
  );
}
