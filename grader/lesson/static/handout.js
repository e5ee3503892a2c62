// @ts-check
// The handout's page: the lesson, or the snippets that follow it.
import "./main.js";
import { LessonElement } from "./lesson.js";

const handoutLesson = document.querySelector("beskat-lesson");
if (handoutLesson instanceof LessonElement) {
  // The tab's history keeps the place over a reload, and leaves nothing behind on a shared computer.
  handoutLesson.state = history.state;
  const keepPlace = () => history.replaceState(handoutLesson.state, "");
  keepPlace();
  handoutLesson.addEventListener("lesson-change", () => {
    if (handoutLesson.state.screen === history.state.screen) keepPlace();
    else history.pushState(handoutLesson.state, "");
  });
  // Back returns to the screen before, but takes back no answer.
  addEventListener("popstate", () => {
    if (history.state) handoutLesson.turnTo(history.state.screen);
    keepPlace();
  });
  handoutLesson.addEventListener("lesson-end", () => location.assign("#python"));
}
