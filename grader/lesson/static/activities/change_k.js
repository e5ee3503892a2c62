// @ts-check
// Change k, and see the folds, their scores and the work change with it.
import { rowSheet, scoreRuler } from "../draw/beans.js";
import { dot, label, stroke } from "../draw/chart.js";
import { caption, readout, slider, tiles } from "../draw/controls.js";

/**
 * @param {{ rows: number, choices: { k: number, size: number, scores: number[], mean: number }[] }} numbers
 * @param {import("../draw/words.js").Words} t @param {import("./types.js").Change<number>} change
 * @returns {import("./types.js").Activity<number>}  Its state is a position in `choices`.
 */
export function changeK({ rows, choices }, t, change) {
  const sheet = rowSheet(rows, t), ruler = scoreRuler([0, 0.2, 0.4, 0.6, 0.8, 1], 120, t), said = readout();
  const tally = tiles(t.say("rounds"), t.say("trained_on"), t.say("mean"));
  const control = slider("k", choices.map(({ k }) => `k = ${k}`), (index) => change(() => index));

  /** @param {number} index */
  function draw(index) {
    const { k, size, scores, mean } = choices[index], middle = ruler.bottom - 27;
    control.set(index);
    sheet.set((row) => row < size ? "test" : Math.floor(row / size) % 2 ? "training pale" : "training half");
    ruler.layer.replaceChildren(
      ...[...new Set(scores)].map((score) => {
        const alike = scores.filter((other) => other === score).length;
        return dot(ruler.x(score), middle, 4 + 1.3 * Math.sqrt(alike), "sloped half");
      }),
      stroke(ruler.x(mean), 20, ruler.x(mean), ruler.bottom, "marker"),
      label(ruler.x(mean), 10, t.say("mean"), "strong"),
    );
    tally.set(k, rows - size, t.number(mean, 3));
    const [worst, best] = [Math.min(...scores), Math.max(...scores)].map((score) => t.number(score, 2));
    said.textContent = t.say(size > 1 ? "spread" : "one_row", { size, worst, best });
  }

  return {
    elements: [caption(t.say("how")), control.element, sheet.element, ruler.element, tally.element, said],
    start: choices.findIndex(({ k }) => k === 3),
    answer: choices.findIndex(({ k }) => k === rows),
    showsAnswer: (index) => choices[index].k === rows,
    draw,
  };
}
