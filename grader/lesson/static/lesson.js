// @ts-check
import { part, parts } from "./draw/dom.js";
import { LessonScreen } from "./screen.js";

/** @typedef {{ screen: number, answers: import("./screen.js").ScreenState[] }} LessonState */

/** Turns the screens. It stores nothing: the page keeps `state` on "lesson-change", and sets it again later. */
export class LessonElement extends HTMLElement {
  /** @type {LessonScreen[]} */
  #screens = [];
  #at = 0;
  /** @type {Partial<LessonState> | null} */
  #waiting = null;

  mount() {
    if (this.#screens.length) return;
    this.#screens = parts(this, ".lesson-screen").map((screen) => new LessonScreen(screen, () => this.#changed()));
    parts(this, ".lesson-progress button").forEach((button, index) => button.onclick = () => this.turnTo(index));
    part(this, ".lesson-back").onclick = () => this.turnTo(this.#at - 1);
    part(this, ".lesson-next").onclick = () => {
      if (this.#at + 1 < this.#screens.length) this.turnTo(this.#at + 1);
      else this.dispatchEvent(new CustomEvent("lesson-end", { bubbles: true }));
    };
    this.state = this.#waiting;
  }

  /** @returns {LessonState} */
  get state() {
    return { screen: this.#at, answers: this.#screens.map((screen) => screen.state) };
  }

  /** @param {Partial<LessonState> | null} saved  It may come from a lesson with other screens. */
  set state(saved) {
    this.#waiting = saved;
    if (!this.#screens.length) return;
    this.#at = saved?.screen && this.#screens[saved.screen] ? saved.screen : 0;
    this.#screens.forEach((screen, index) => screen.restore(saved?.answers?.[index]));
    this.#draw();
  }

  /** @param {number} index  A screen that the lesson does not have is ignored. */
  turnTo(index) {
    if (index === this.#at || !this.#screens[index]) return;
    this.#at = index;
    this.#changed();
    part(this.#screens[index].element, "h2").focus({ preventScroll: true });
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
  }

  #changed() {
    this.#draw();
    this.dispatchEvent(new CustomEvent("lesson-change", { bubbles: true, detail: this.state }));
  }

  #draw() {
    this.#screens.forEach((screen, index) => screen.element.hidden = index !== this.#at);
    parts(this, ".lesson-progress button").forEach((button, index) => {
      button.setAttribute("aria-current", index === this.#at ? "step" : "false");
      button.classList.toggle("passed", index < this.#at);
    });
    const next = part(this, ".lesson-next");
    next.textContent = next.dataset[this.#at + 1 < this.#screens.length ? "next" : "last"] ?? "";
    next.classList.toggle("strong", this.#screens[this.#at].finished);
    part(this, ".lesson-back").hidden = this.#at === 0;
  }
}
