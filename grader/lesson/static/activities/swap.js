// @ts-check
// Move pots between training and the exam, and see which line wins.
import { button, caption, controls, meter, readout } from "../draw/controls.js";
import { html, svg } from "../draw/dom.js";
import { glide } from "../draw/motion.js";
import { plant, potChart } from "../draw/pots.js";

/**
 * @param {import("../draw/pots.js").Pots & { exam: number[], exams: Record<string, number[]> }} pots
 * @param {import("../draw/words.js").Words} t @param {import("./types.js").Change<boolean[]>} change
 * @returns {import("./types.js").Activity<boolean[]>}  Its state says of each pot whether it sits the exam.
 */
export function swapPots(pots, t, change) {
  const plot = potChart(pots, t, 240), said = readout();
  const flatBar = meter(t.say("flat_error"), "flat"), slopedBar = meter(t.say("sloped_error"), "sloped");
  const plants = pots.height.map((height, pot) => {
    const element = button("", () => move((other) => other === pot));
    element.setAttribute("aria-label", t.say("pot", { pot: pot + 1, height }));
    element.style.gridColumn = String(pot + 1);
    element.append(svg("svg", { viewBox: "-18 -44 36 68", "aria-hidden": "true" }, ...plant(pot, 1.65 * height)));
    return element;
  });

  /** @param {(pot: number) => boolean} moves */
  function move(moves) {
    glide(plants, () => change((seated) => seated.map((sits, pot) => moves(pot) ? !sits : sits)));
  }

  /** @param {boolean[]} seated */
  function draw(seated) {
    plants.forEach((element, pot) => element.setAttribute("aria-pressed", String(seated[pot])));
    const roles = seated.map((sits) => sits ? "exam" : "training");
    const result = pots.exams[seated.map((sits, pot) => sits ? pot : "").join("")];
    if (!result) {
      plot.set(roles);
      for (const bar of [flatBar, slopedBar]) bar.set(0, "–");
      said.textContent = t.say(seated.includes(true) ? "too_few" : "empty");
      return;
    }
    const [level, slope, intercept, flat, sloped] = result;
    const digits = [1, 2, 3].find((each) => t.number(flat, each) !== t.number(sloped, each)) ?? 1;
    const errors = { flat: t.number(flat, digits), sloped: t.number(sloped, digits) };
    const longest = Math.max(40, flat, sloped);
    plot.set(roles, { flat: [0, level], sloped: [slope, intercept] });
    flatBar.set(flat / longest, errors.flat);
    slopedBar.set(sloped / longest, errors.sloped);
    const winner = errors.flat === errors.sloped ? "tie" : flat < sloped ? "flat_wins" : "sloped_wins";
    said.textContent = t.say(winner, errors);
  }

  const shelves = ["training", "exam"].map((name) => html("span", { class: `${name}-shelf` }, t.say(name)));
  const start = pots.height.map((_, pot) => pots.exam.includes(pot));
  return {
    elements: [
      caption(t.say("how")),
      html("div", { class: "lesson-shelves" }, ...shelves, ...plants),
      plot.element,
      flatBar.element,
      slopedBar.element,
      controls(button(t.say("swap"), () => move(() => true), "strong"), said),
    ],
    start,
    answer: start.map((sits) => !sits),
    showsAnswer: (seated) => seated.every((sits, pot) => sits !== start[pot]),
    draw,
  };
}
