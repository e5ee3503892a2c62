// @ts-check
// Draw one test set after another, and see the score move.
import { rowSheet, scoreRuler } from "../draw/beans.js";
import { dot, label } from "../draw/chart.js";
import { button, caption, controls, legend, readout } from "../draw/controls.js";

/**
 * @param {{ rows: number, draws: { test: number[], score: number }[] }} numbers  The first draw is in order.
 * @param {import("../draw/words.js").Words} t @param {import("./types.js").Change<number>} change
 * @returns {import("./types.js").Activity<number>}  Its state is the number of presses.
 */
export function drawHoldOuts({ rows, draws }, t, change) {
  const sheet = rowSheet(rows, t), ruler = scoreRuler([0.6, 0.7, 0.8, 0.9], 100, t), said = readout();
  const again = button(t.say("again"), () => change((pressed) => pressed + 1), "strong");
  const drawn = draws.slice(1).map(({ score }) => score);
  const enough = 1 + Math.max(drawn.indexOf(Math.min(...drawn)), drawn.indexOf(Math.max(...drawn)));

  /** @param {number} pressed */
  function draw(pressed) {
    const current = pressed && 1 + (pressed - 1) % (draws.length - 1), { test, score } = draws[current];
    sheet.set((row) => test.includes(row) ? "test" : "training pale");
    ruler.layer.replaceChildren(
      ...draws.slice(0, pressed + 1).map((each, index) => {
        const below = draws.slice(0, index).filter((other) => other.score === each.score).length;
        return dot(
          ruler.x(each.score),
          ruler.bottom - 8 - 13 * below,
          6,
          index === current ? "test" : index ? "sloped" : "other",
        );
      }),
    );
    ruler.layer.append(label(ruler.x(draws[0].score), ruler.bottom - 27, t.say("first")));
    said.textContent = t.say(pressed ? "drawn" : "in_order", { score: t.number(score, 2) });
  }

  const key = legend(t, "training", "test");
  return {
    elements: [caption(t.say("sheet")), sheet.element, key, ruler.element, controls(again), said],
    start: 0,
    answer: enough,
    showsAnswer: (pressed) => pressed >= enough, // The worst and the best draw have both come up.
    draw,
  };
}
