// @ts-check
// Move the trimming rule before the rounds, and watch the error fall.
import { button, caption, controls, readout, tiles } from "../draw/controls.js";
import { html } from "../draw/dom.js";
import { between, glide } from "../draw/motion.js";
import { squareRow } from "../draw/pots.js";

/**
 * @param {Record<"inside" | "before", import("../draw/pots.js").Errors> & { folds: number[] }} places
 * @param {import("../draw/words.js").Words} t @param {import("./types.js").Change<boolean>} change
 * @returns {import("./types.js").Activity<boolean>}  Its state says whether the rule runs early.
 */
export function moveRule({ inside, before, folds }, t, change) {
  const [deal, aside, train, exam] = ["deal", "aside", "train", "sit"].map((step) => html("li", {}, t.say(step)));
  const rule = html("li", { class: "moved" }), steps = [deal, aside, rule, train, exam];
  const recipe = html("ol", { class: "lesson-recipe" }, ...steps);
  const squares = squareRow(inside.squares, folds, t), tally = tiles(t.say("examined"), t.say("error"));
  const said = readout(), lever = button("", () => glide(steps, () => change((early) => !early, 1400)), "strong");

  /** @param {boolean} early @param {number} progress */
  function draw(early, progress) {
    // The pots stay dealt as they were, as step 7 asks.
    (early ? aside : train).before(rule);
    rule.textContent = t.say(early ? "trim_all" : "trim_others");
    lever.textContent = t.say(early ? "move_back" : "move_up");
    const shift = early ? between(0, 1, progress) : between(1, 0, progress);
    const escapes = before.squares.map((square) => square === null);
    const kinds = escapes.map((escaped) => !escaped ? "sloped" : shift === 1 ? "trimmed" : "exam");
    squares.set(escapes.map((escaped) => escaped ? 1 - shift : 1), kinds);
    const examined = (early ? before : inside).squares.filter((square) => square !== null).length;
    const error = t.number(inside.sloped + shift * (before.sloped - inside.sloped));
    tally.set(examined, error);
    said.textContent = progress < 1 ? "" : t.say(early ? "before" : "inside", { error });
  }

  return {
    elements: [recipe, controls(lever), squares.element, caption(t.say("squares")), tally.element, said],
    start: false,
    answer: true,
    showsAnswer: (early) => early,
    draw,
  };
}
