// The workbench: one step's task beside its code.

import { useEffect, useMemo } from "preact/hooks";
import { say, type Task } from "../course.ts";
import { link } from "../route.ts";
import type { Book } from "../work/book.ts";
import { codeOf, withFreshStep } from "../work/cells.ts";
import { checkQuietly } from "../work/progress.ts";
import { Bench } from "./bench.ts";
import { Answer, Box, Cells, RestOfFile } from "./Code.tsx";
import { Experiment } from "./Experiment.tsx";
import { Verdict } from "./Guesses.tsx";
import { replaceWork } from "./Notice.tsx";
import { Buttons, Leaks, Output, Pictures, Result } from "./Output.tsx";
import { Html, Title } from "./parts.tsx";
import { SnippetCard } from "./Snippet.tsx";

export function StepPage({ book, step }: { book: Book; step: number }) {
  const { workshop } = book, { title, snippets, tasks } = workshop.steps[step - 1];
  const bench = useMemo(() => new Bench(book, step), []);
  const isFresh = codeOf(book.cells, step) === codeOf(workshop.cells, step), wasFresh = useMemo(() => isFresh, []);
  useEffect(() => {
    if (isFresh) checkQuietly(book);
    else if (book.work.value.checked) bench.recall();
  }, []);

  function startAgain() {
    replaceWork(book, withFreshStep(workshop, book.cells, step), book.layout, say("started_again"));
  }

  return (
    <main class="step">
      <div class="brief">
        <Title above={say("step", { step })} text={title} />
        {!bench.requests.value && <Leaks book={book} />}
        {snippets.map((snippet) => (
          <SnippetCard key={snippet.title} workshop={workshop} snippet={snippet} isOpen={wasFresh} />
        ))}
        {tasks.map((task) => <TaskCard key={task.function} book={book} task={task} />)}
        <details class="drawer">
          <summary>{say("story")}</summary>
          <Html html={workshop.story} />
        </details>
      </div>
      <div class="bench">
        {tasks.map((task) => <Verdict key={task.function} book={book} step={step} name={task.function} />)}
        <section id="code" class="panel code">
          <div class="row">
            <h2>{say("your_code")}</h2>
            {!isFresh && <button type="button" class="button quiet" onClick={startAgain}>{say("start_again")}</button>}
          </div>
          <Cells bench={bench} title={title} shows={(cell) => cell.kind === "code" && cell.step === step} />
          <details class="drawer box" open={useMemo(() => !!bench.box, [])}>
            <summary>{say("box")}</summary>
            <p class="soft">{say("box_help")}</p>
            <Box bench={bench} />
          </details>
          <Buttons bench={bench} />
        </section>
        <Output bench={bench}>
          {bench.requests.value > 0 && <Leaks book={book} except={step} />}
          <Feedback bench={bench} step={step} />
        </Output>
        {workshop.questions.filter((question) => question.step === step).map((question) => (
          <Answer key={question.name} book={book} question={question} />
        ))}
        <RestOfFile bench={bench} />
        <p class="soft keys">{say("keys")}</p>
      </div>
    </main>
  );
}

function TaskCard({ book, task }: { book: Book; task: Task }) {
  const shown = book.work.value.hints[task.function] ?? 0;
  const showMore = () => book.note(({ hints }) => ({ hints: { ...hints, [task.function]: shown + 1 } }));
  return (
    <section class="task">
      <h2>
        <span class="eyebrow">{say("task")}</span> <code>{task.function}</code>
      </h2>
      <Html html={task.html} />
      <ol class="hints" aria-live="polite">
        {task.hints.slice(0, shown).map((hint) => (
          <li key={hint}>
            <Html html={hint} />
          </li>
        ))}
      </ol>
      {shown < task.hints.length && (
        <button type="button" class="button quiet" onClick={showMore}>
          {say(shown ? "next_hint" : "hint")} ({shown + 1}/{task.hints.length})
        </button>
      )}
    </section>
  );
}

function Feedback({ bench, step }: { bench: Bench; step: number }) {
  const checked = bench.checked.value, isStale = !!checked && bench.isStale(checked), { workshop } = bench.book;
  const verdict = checked?.states[step - 1], next = workshop.steps[step];
  return (
    <Result isStale={isStale} onCheck={bench.check}>
      <div role="status">
        {verdict && !isStale && (
          <p key={bench.requests.value} id="verdict" class={`row verdict ${verdict.state}`}>
            <strong>{say("step", { step })}: {verdict.label}</strong>
            {verdict.state === "done" && (
              <a class="button primary" href={link(workshop, next ? step + 1 : "finish")}>
                {say("next", { title: next?.title ?? say("finish") })} →
              </a>
            )}
          </p>
        )}
      </div>
      {checked && <Html class="findings" html={checked.html} />}
      {checked && checked.experiments.length > 0 && (
        isStale
          ? <p class="panel soft">{say("drag_stale")}</p>
          : <Experiment key={checked} bench={bench} step={step} offers={checked.experiments} />
      )}
      <Pictures html={checked?.pictures} />
    </Result>
  );
}
