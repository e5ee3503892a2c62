// @ts-check
// Step through the five rounds, and collect each pot's squared error.
import { button, caption, chooser, controls, legend, readout } from "../draw/controls.js";
import { upTo } from "../draw/dom.js";
import { between, Motion } from "../draw/motion.js";
import { potChart, rolesIn, squareRow } from "../draw/pots.js";
import { FOLD_NAMES } from "../draw/words.js";

/** @typedef {{ played: number[], current: number }} Played  `current` is -1 before the first round. */

/**
 * @param {import("../draw/pots.js").Rounds} pots
 * @param {import("../draw/words.js").Words} t @param {import("./types.js").Change<Played>} change
 * @returns {import("./types.js").Activity<Played>}
 */
export function stepRounds(pots, t, change) {
  const plot = potChart(pots, t, 240), squares = squareRow(pots.squares, pots.folds, t), said = readout();
  const rounds = FOLD_NAMES.length, motion = new Motion();
  const folds = chooser(t.say("exam_fold"), [...FOLD_NAMES], (fold) => change((state) => play(state, fold)));
  const next = button("", () => change((state) => play(state, (state.current + 1) % rounds)), "strong");

  /** @param {Played} state @param {number} fold */
  function play({ played }, fold) {
    return { played: played.includes(fold) ? played : [...played, fold], current: fold };
  }

  /** @param {Played} state */
  function sentence({ played, current }) {
    if (current < 0) return t.say("how");
    const { median, trimmed } = pots.rounds[current];
    const [one, other] = pots.folds.flatMap((own, pot) => own === current ? [pot + 1] : []);
    return [
      t.say("round", { fold: FOLD_NAMES[current], one, other, median: t.number(median) }),
      trimmed.length ? t.say("trims", { pot: trimmed[0] + 1 }) : t.say("trims_none"),
      played.length === rounds ? t.say("mean", { error: t.number(pots.sloped) }) : "",
    ].join(" ");
  }

  /** @param {Played} state @param {number} _ @param {Played} before */
  function draw(state, _, before) {
    const { played, current } = state, round = pots.rounds[current];
    folds.set(current);
    next.textContent = t.say(round ? "next" : "first");
    if (round) plot.set(rolesIn(pots, current), { flat: round.flat, sloped: round.sloped });
    else plot.set(pots.folds.map(() => "training"));
    motion.play(played.length > before.played.length ? 600 : 0, (progress) =>
      squares.set(
        pots.folds.map((own) => own === current ? between(0, 1, progress) : Number(played.includes(own))),
        pots.folds.map((own) => own === current ? "exam" : "sloped"),
      ));
    said.textContent = sentence(state);
  }

  const key = legend(t, "training", "exam", "trimmed", "flat", "sloped");
  return {
    elements: [plot.element, key, squares.element, caption(t.say("squares")), controls(next, folds.element), said],
    start: { played: [], current: -1 },
    answer: { played: upTo(rounds), current: pots.folds[6] }, // The explanation is about pot 7.
    showsAnswer: ({ played }) => played.length === rounds,
    draw,
  };
}
