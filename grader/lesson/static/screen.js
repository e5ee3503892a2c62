// @ts-check
import { part, parts } from "./draw/dom.js";
import { keepStill, Motion } from "./draw/motion.js";
import { Words } from "./draw/words.js";
import { ACTIVITIES, PICTURES } from "./shows.js";

/**
 * `activity` is the state of the activity that `show` names.
 * @typedef {{ guess: number | null, revealed: boolean, show?: string, activity?: unknown }} ScreenState
 */

/** One screen. Its words and its picture are both drawn from `state`, which is also what is saved. */
export class LessonScreen {
  /** @type {ScreenState} */
  state = { guess: null, revealed: false };
  /** @type {import("./activities/types.js").Activity<unknown> | undefined} */
  #activity;
  #options;
  #stage;
  #changed;
  #motion = new Motion();

  /** @param {HTMLElement} element @param {() => void} changed */
  constructor(element, changed) {
    this.element = element;
    this.#changed = changed;
    this.#options = parts(element, ".lesson-option");
    this.#stage = parts(element, ".lesson-stage").at(0);
    if (this.#stage) this.#fill(this.#stage);
    this.#options.forEach((option, guess) => option.onclick = () => this.#guess(guess));
    parts(element, ".lesson-reveal").forEach((button) => button.onclick = () => this.#goToAnswer());
  }

  get finished() {
    return !this.#options.length || this.state.revealed;
  }

  /** @param {ScreenState | undefined} saved  It may have no activity's state, or another activity's. */
  restore(saved) {
    const guess = saved && this.#options[saved.guess ?? -1] ? saved.guess : null;
    const revealed = guess !== null && Boolean(saved?.revealed);
    this.state = { guess, revealed };
    if (this.#activity) {
      const show = this.#stage?.dataset.show, unsaved = revealed ? this.#activity.answer : this.#activity.start;
      this.state = { guess, revealed, show, activity: saved && saved.show === show ? saved.activity : unsaved };
    }
    this.#motion.play(0, () => this.#draw(1, this.state));
  }

  /** @param {HTMLElement} stage */
  #fill(stage) {
    const { numbers, words } = JSON.parse(part(stage, "script").textContent ?? ""), show = stage.dataset.show ?? "";
    const t = new Words(words, this.element.closest("[lang]")?.getAttribute("lang") ?? "en");
    this.#activity = ACTIVITIES[show]?.(numbers, t, this.#play.bind(this));
    part(stage, "fieldset").replaceChildren(...this.#activity?.elements ?? PICTURES[show](numbers, t));
  }

  /** @param {number} guess */
  #guess(guess) {
    if (!this.state.revealed) this.#set({ ...this.state, guess, revealed: !this.#activity });
  }

  /** @param {(activity: unknown) => unknown} next @param {number} [milliseconds] */
  #play(next, milliseconds) {
    const activity = next(this.state.activity);
    const revealed = this.state.revealed || this.#showsAnswer(activity);
    this.#set({ ...this.state, activity, revealed }, milliseconds);
  }

  #goToAnswer() {
    this.#play(() => this.#activity?.answer);
    part(this.element, ".lesson-why").focus({ preventScroll: true }); // The button has gone.
    this.#scrollToExplanation();
  }

  /** @param {ScreenState} state */
  #set(state, milliseconds = 0) {
    const before = this.state;
    this.state = state;
    this.#motion.play(milliseconds, (progress) => {
      const wasTold = this.#isTold();
      this.#draw(progress, before);
      if (this.#isTold() && !wasTold) this.#scrollToExplanation();
    });
    this.#changed();
  }

  /** @param {unknown} activity */
  #showsAnswer(activity) {
    return this.#activity?.showsAnswer(activity) ?? true;
  }

  #isTold() {
    return ["right", "wrong"].includes(this.element.dataset.phase ?? "");
  }

  #scrollToExplanation() {
    part(this.element, ".lesson-why").scrollIntoView({ block: "nearest", behavior: keepStill() ? "auto" : "smooth" });
  }

  /** @param {number} progress @param {ScreenState} before */
  #draw(progress, before) {
    const { guess, revealed, activity } = this.state;
    this.#activity?.draw(activity, progress, before.activity);
    if (!this.#options.length) return;
    // The explanation quotes one picture, so it stands only beside that picture.
    const showsAnswer = this.#showsAnswer(activity), isArriving = progress < 1 && !this.#showsAnswer(before.activity);
    part(this.element, ".lesson-explanation").hidden = !showsAnswer || isArriving;
    part(this.element, ".lesson-moved-on").hidden = showsAnswer;
    if (progress < 1) return; // The verdict waits until the picture has arrived.
    const right = guess !== null && this.#options[guess].hasAttribute("data-right");
    this.element.dataset.phase = guess === null ? "guessing" : !revealed ? "trying" : right ? "right" : "wrong";
    this.#stage?.querySelector("fieldset")?.toggleAttribute("disabled", guess === null);
    this.#options.forEach((option, index) => {
      option.setAttribute("aria-pressed", String(index === guess));
      option.setAttribute("aria-disabled", String(revealed));
    });
  }
}
