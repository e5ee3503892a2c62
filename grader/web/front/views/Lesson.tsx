import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../course.ts";
import { go, link, redirect, route, screenLink } from "../route.ts";
import type { Book } from "../work/book.ts";
import { guessesIn, type LessonState, showing } from "../work/guesses.ts";
import { Html, Title } from "./parts.tsx";

interface LessonElement extends HTMLElement {
  state: LessonState;
  turnTo(screen: number): void;
}

/** Hosts the <beskat-lesson> element. A workshop that has none opens with its story. */
export function Lesson({ book }: { book: Book }) {
  const { workshop } = book, host = useRef<HTMLElement>(null), screen = route.value?.screen;
  const findLesson = () => host.current!.querySelector<LessonElement>("beskat-lesson");
  useLayoutEffect(() => {
    const lesson = findLesson();
    if (!lesson) return;
    const screens = lesson.querySelectorAll(".lesson-screen").length;
    lesson.state = showing(book.guesses, screens, book.work.value.lesson);
    lesson.addEventListener("lesson-change", () => {
      const { state } = lesson;
      book.addGuesses(guessesIn(state));
      book.note(() => ({ lesson: state }));
      if (state.screen !== route.value?.screen) go(screenLink(workshop, state.screen));
    });
    lesson.addEventListener("lesson-end", () => go(link(workshop, 1)));
  }, []);
  // Each screen has an address, so Back returns to the screen before. One with no screen leads to the saved place.
  useLayoutEffect(() => {
    const lesson = findLesson();
    if (!lesson) return;
    if (screen !== undefined) lesson.turnTo(screen);
    if (screen !== lesson.state.screen) redirect(screenLink(workshop, lesson.state.screen));
  }, [screen]);
  return (
    <main ref={host} class="lesson-page">
      <div class="row">
        <Title text={workshop.title} />
        <a class={`button ${workshop.lesson ? "quiet" : "primary"}`} href={link(workshop, 1)}>{say("to_the_code")} →</a>
      </div>
      <Html html={workshop.lesson || workshop.story} />
    </main>
  );
}
