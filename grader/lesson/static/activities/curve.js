// @ts-check
// Slide a model's setting up, and see its training error and its exam error drawn as far as that level.
import { block, chart, dot, stroke } from "../draw/chart.js";
import { caption, legend, readout, slider, tiles } from "../draw/controls.js";

/**
 * @param {{ levels: number[], training: number[], exam: number[] }} numbers
 * @param {import("../draw/words.js").Words} t @param {import("./types.js").Change<number>} change
 * @returns {import("./types.js").Activity<number>}  Its state is a position in `levels`.
 */
export function slideCurve({ levels, training, exam }, t, change) {
  const last = levels.length - 1;
  const top = 2 * Math.ceil(Math.max(...training, ...exam) / 2); // It is even, so that the middle tick is whole.
  const { element, layer, x, y } = chart(
    t.say("about"),
    230,
    { from: levels[0] - 0.5, to: levels[last] + 0.5, ticks: levels, title: t.say("setting") },
    { from: 0, to: top, ticks: [0, top / 2, top], title: t.say("error") },
  );
  const control = slider(t.say("setting"), levels.map(String), (index) => change(() => index));
  const tally = tiles(t.say("training_error"), t.say("exam_error")), said = readout();

  /** @param {number[]} errors @param {string} kind */
  const line = (errors, kind) =>
    errors.slice(1).map((error, at) => stroke(x(levels[at]), y(errors[at]), x(levels[at + 1]), y(error), kind));

  /** @param {number} index */
  function draw(index) {
    const [trained, examined] = [training, exam].map((errors) => errors.slice(0, index + 1));
    const best = Math.min(...examined);
    control.set(index);
    layer.replaceChildren(
      ...line(trained, "line training"),
      ...line(examined, "line exam"),
      ...trained.map((error, at) => dot(x(levels[at]), y(error), 5, "training")),
      ...examined.map((error, at) => block(x(levels[at]) - 5, y(error) - 5, 10, 10, "exam", 1)),
    );
    tally.set(t.number(training[index], 2), t.number(exam[index], 2));
    said.textContent = t.say("best", { level: levels[examined.indexOf(best)], error: t.number(best, 2) });
  }

  return {
    elements: [caption(t.say("how")), control.element, element, legend(t, "training", "exam"), tally.element, said],
    start: 0,
    answer: last,
    showsAnswer: (index) => index === last,
    draw,
  };
}
