// @ts-check
import { chart, dot } from "../draw/chart.js";
import { caption } from "../draw/controls.js";

/**
 * Measurements as dots. `across` and `up` are the ticks of the axes.
 * @param {{ points: number[][], across: number[], up: number[] }} numbers @param {import("../draw/words.js").Words} t
 */
export function measuredPoints({ points, across, up }, t) {
  /** @param {number[]} ticks @param {string} title */
  const axis = (ticks, title) => ({ from: ticks[0], to: ticks[ticks.length - 1], ticks, title });
  const { element, layer, x, y } = chart(t.say("about"), 260, axis(across, t.say("across")), axis(up, t.say("up")));
  layer.append(...points.map(([first, second]) => dot(x(first), y(second), 3, "training half")));
  return [element, caption(t.say("about"))];
}
