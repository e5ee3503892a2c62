import { useEffect } from "preact/hooks";
import { say } from "../course.ts";
import { ask, explain } from "../python/client.ts";
import { link, type Page } from "../route.ts";
import type { Book } from "../work/book.ts";
import { cutAgain } from "../work/files.ts";
import { statesOf } from "../work/progress.ts";
import { Finish } from "./Finish.tsx";
import { Lesson } from "./Lesson.tsx";
import { tell, visits } from "./Notice.tsx";
import { StepPage } from "./Step.tsx";

const SIGNS: Record<string, string> = { done: "✓", needs_work: "!", unchecked: "?", half_done: "•", waiting: "…" };

export function WorkshopPages({ book, page }: { book: Book; page: Page }) {
  const { workshop } = book, key = `${workshop.name}/${page}/${visits.value}`;
  const isOutdated = book.work.value.layout !== book.layout;
  useEffect(() => {
    if (isOutdated) cutAgain(book).catch((error) => tell(explain(error)));
  }, [book, isOutdated]);

  useEffect(() => void ask("prepare", { workshop: workshop.name }).catch(explain), [workshop]);

  const stop = (to: Page) => ({ href: link(workshop, to), "aria-current": to === page ? "page" as const : undefined });
  return (
    <>
      <nav class="rail" aria-label={say("steps")}>
        <a {...stop("lesson")} class="word">{say(workshop.lesson ? "lesson" : "story")}</a>
        {statesOf(book).map(({ state, label }, index) => {
          const name = `${say("step", { step: index + 1 })}, ${workshop.steps[index].title}: ${label}`;
          return (
            <a key={index} {...stop(index + 1)} class={state} title={name} aria-label={name} data-sign={SIGNS[state]}>
              {index + 1}
            </a>
          );
        })}
        <a {...stop("finish")} class="word">{say("finish")}</a>
      </nav>
      {page === "lesson" && <Lesson key={key} book={book} />}
      {page === "finish" && <Finish key={key} book={book} />}
      {typeof page === "number" && <StepPage key={key} book={book} step={page} />}
    </>
  );
}
