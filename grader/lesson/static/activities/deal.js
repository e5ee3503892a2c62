// @ts-check
// Deal the boxes into folds by lot and by design, and see whose siblings are in training.
import { block, label, picture, WIDTH } from "../draw/chart.js";
import { button, chooser, controls, legend, meter, readout } from "../draw/controls.js";
import { html, upTo } from "../draw/dom.js";
import { FOLD_NAMES } from "../draw/words.js";

/** @typedef {{ folds: number[], error: number }} Deal */
/**
 * `draws` counts the student's own deals by lot, and `tried` says whether they have dealt by design.
 * @typedef {{ byDesign: boolean, draws: number, tried: boolean, examined: number }} Dealing
 */

const SIBLINGS = 5;

/**
 * @param {{ lots: Deal[], design: Deal }} deals  The first lot is the one that the screen's text quotes.
 * @param {import("../draw/words.js").Words} t @param {import("./types.js").Change<Dealing>} change
 * @returns {import("./types.js").Activity<Dealing>}
 */
export function dealBoxes({ lots: [first, ...others], design }, t, change) {
  const designs = design.folds.length / SIBLINGS, column = WIDTH / designs;
  const grid = picture(t.say("grid"), 205), said = readout();
  const firstBar = meter(t.say("first_error"), "exam"), lotBar = meter(t.say("lot_error"), "exam");
  const designBar = meter(t.say("design_error"), "training");
  const folds = chooser(t.say("exam_fold"), [...FOLD_NAMES], (examined) => change((now) => ({ ...now, examined })));

  /** @param {Deal | null} deal @returns {[number, string]} */
  const reading = (deal) => deal ? [deal.error / design.error, t.number(deal.error)] : [0, "?"];

  /** @param {Dealing} state @param {number} progress */
  function draw({ byDesign, draws, tried, examined }, progress) {
    const lot = draws ? others[(draws - 1) % others.length] : first, dealt = byDesign ? design : lot;
    const count = progress * dealt.folds.length; // So many boxes have their fold by now.
    /** @param {number} box */
    const family = (box) => dealt.folds.slice(box - box % SIBLINGS, box - box % SIBLINGS + SIBLINGS);
    folds.set(examined);
    grid.replaceChildren(
      label(WIDTH, 196, t.say("design"), "end"),
      ...upTo(designs).map((each) => label((each + 0.5) * column, 178, each + 1)),
      ...dealt.folds.flatMap((fold, box) => {
        const x = (Math.floor(box / SIBLINGS) + 0.5) * column, y = 18 + 33 * (box % SIBLINGS);
        const kind = box >= count
          ? "blank"
          : fold === examined
          ? "exam"
          : family(box).includes(examined)
          ? "sibling"
          : "training pale";
        const name = label(x, y, box < count ? FOLD_NAMES[fold] : "", kind === "exam" ? "on-dark" : "dark");
        return [block(x - 15, y - 15, 30, 30, kind), name];
      }),
    );
    if (progress < 1) return void (said.textContent = "");
    const seated = dealt.folds.flatMap((fold, box) => fold === examined ? [box] : []);
    const helped = seated.filter((box) => family(box).some((fold) => fold !== examined)).length;
    said.textContent = t.say("siblings", { fold: FOLD_NAMES[examined], seated: seated.length, helped });
    firstBar.set(...reading(first));
    lotBar.set(...reading(draws ? lot : null));
    designBar.set(...reading(tried ? design : null));
  }

  return {
    elements: [
      controls(
        button(t.say("by_lot"), () => change((now) => ({ ...now, byDesign: false, draws: now.draws + 1 }), 900)),
        button(t.say("by_design"), () => change((now) => ({ ...now, byDesign: true, tried: true }), 900), "strong"),
      ),
      grid,
      legend(t, "exam", "sibling", "training"),
      firstBar.element,
      lotBar.element,
      designBar.element,
      controls(html("span", {}, t.say("exam_fold")), folds.element),
      said,
    ],
    start: { byDesign: false, draws: 0, tried: false, examined: 0 },
    answer: { byDesign: true, draws: 0, tried: true, examined: 0 },
    showsAnswer: ({ tried }) => tried,
    draw,
  };
}
