// @ts-check
// The handout's page: the lesson, or the snippets that follow it.
import "./main.js";
import { parts } from "./draw/dom.js";
import { LessonElement } from "./lesson.js";

const handoutLesson = document.querySelector("beskat-lesson");
if (handoutLesson instanceof LessonElement) {
  // The tab's history keeps the place over a reload, and leaves nothing behind on a shared computer.
  handoutLesson.state = history.state;
  /** The first guess for each question. @type {Record<string, string>} */
  const guesses = history.state?.guesses ?? {};
  const keepPlace = () => {
    handoutLesson.state.answers.forEach(({ guess }, index) => {
      if (guess !== null) guesses[`lesson_${index + 1}`] ??= String.fromCharCode(65 + guess);
    });
    for (const place of parts(document.body, "[data-question]")) {
      place.textContent = guesses[place.dataset.question ?? ""] ?? "";
    }
    history.replaceState({ ...handoutLesson.state, guesses }, "");
  };
  keepPlace();
  handoutLesson.addEventListener("lesson-change", () => {
    if (handoutLesson.state.screen !== history.state.screen) history.pushState(null, "");
    keepPlace();
  });
  // Back returns to the screen before, but takes back no answer.
  addEventListener("popstate", () => {
    if (history.state) handoutLesson.turnTo(history.state.screen);
    keepPlace();
  });
  handoutLesson.addEventListener("lesson-end", () => location.assign("#python"));
}
