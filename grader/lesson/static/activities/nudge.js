// @ts-check
// Make the exam pots taller, and see whose predictions follow.
import { caption, legend, readout, slider, tiles } from "../draw/controls.js";
import { potChart } from "../draw/pots.js";

/** @typedef {{ line: number[], predicted: number, trimmed: number[] }} Outcome */

/**
 * @param {import("../draw/pots.js").Pots & { nudges: { height: number[], honest: Outcome, leaky: Outcome }[] }} table
 * @param {import("../draw/words.js").Words} t @param {import("./types.js").Change<number>} change
 * @returns {import("./types.js").Activity<number>}  Its state is how many cm the exam pots have grown.
 */
export function nudgeExam(table, t, change) {
  const pots = { ...table }, plot = potChart(pots, t), said = readout();
  const tally = tiles(t.say("honest_says"), t.say("leaky_says"));
  const taller = slider(t.say("how"), table.nudges.map((_, cm) => `+${cm} cm`), (cm) => change(() => cm));
  /** @param {number} cm */
  const hasMoved = (cm) => table.nudges[cm].leaky.predicted !== table.nudges[0].leaky.predicted;

  /** @param {number} cm */
  function draw(cm) {
    const { height, honest, leaky } = table.nudges[cm];
    taller.set(cm);
    pots.height = height;
    const roles = pots.folds.map((fold, pot) => !fold ? "exam" : leaky.trimmed.includes(pot) ? "trimmed" : "training");
    plot.set(roles, { honest: honest.line, leaky: leaky.line });
    tally.set(t.number(honest.predicted), t.number(leaky.predicted));
    said.textContent = t.say(hasMoved(cm) ? "moved" : "still");
  }

  const key = legend(t, "honest", "leaky", "trimmed");
  return {
    elements: [caption(t.say("how")), taller.element, plot.element, key, tally.element, said],
    start: 0,
    answer: table.nudges.length - 1,
    showsAnswer: hasMoved,
    draw,
  };
}
