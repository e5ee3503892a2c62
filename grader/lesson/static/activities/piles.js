// @ts-check
// Try one arrangement after another, and watch the sloped line's errors pile up.
import { block, chart, label } from "../draw/chart.js";
import { button, controls, legend, readout, tiles } from "../draw/controls.js";
import { html, svg } from "../draw/dom.js";

/** @typedef {import("../draw/words.js").Words} Words */
/** @typedef {[exams: string, error: number, slopedWins: number][]} Pile */
/** @typedef {{ count: number, rule: boolean }} Piled  How many have been tried, and whether with the trimming rule. */
/** @typedef {import("./types.js").Change<Piled>} ChangePile */
/** @typedef {import("./types.js").Activity<Piled>} Piling */

const BIN = 4;

/** How many of each bin the flat and the sloped line won. @param {Pile} pile */
function binned(pile) {
  /** @type {number[][]} */
  const bins = [];
  for (const [, error, slopedWins] of pile) (bins[Math.floor(error / BIN)] ??= [0, 0])[slopedWins] += 1;
  return bins;
}

/** @param {number} height @param {Words} t */
function pileChart(height, t) {
  const axis = { from: 0, to: 168, ticks: [0, 40, 80, 120, 160], title: t.say("pile_axis") };
  const { element, layer, x, bottom, right } = chart(t.say("pile_chart"), height, axis);
  /** @param {Pile} pile @param {number} count @param {string} title */
  function set(pile, count, title) {
    const unit = (bottom - 16) / Math.max(...binned(pile).flatMap(([flat, sloped]) => flat + sloped));
    const bins = binned(pile.slice(0, count)), width = x(BIN) - x(0) - 1;
    /** @param {number} wins  One win among hundreds must still show. */
    const tall = (wins) => wins && Math.max(2, wins * unit);
    layer.replaceChildren(
      label(right, 12, title, "end strong"),
      ...bins.flatMap(([flat, sloped], bin) => [
        block(x(bin * BIN), bottom - tall(sloped), width, tall(sloped), "sloped", 0),
        block(x(bin * BIN), bottom - tall(sloped) - tall(flat), width, tall(flat), "flat", 0),
      ]),
    );
    if (count && count < pile.length) {
      const bin = Math.floor(pile[count - 1][1] / BIN), top = bottom - tall(bins[bin][0]) - tall(bins[bin][1]);
      layer.append(svg("path", { class: "pointer", d: `M${x(bin * BIN) + width / 2} ${top - 3}l-6-10h12z` }));
    }
  }
  return { element, set };
}

/** @param {Pile} pile @param {number} count @param {Words} t */
function pileSentence(pile, count, t) {
  if (!count) return t.say("how");
  if (count === pile.length) {
    const errors = pile.map(([, error]) => error);
    return t.say("spread", { best: t.number(Math.min(...errors)), worst: t.number(Math.max(...errors)) });
  }
  const [exams, error, slopedWins] = pile[count - 1];
  const pots = exams.split(" ").map((exam) => [...exam].map((pot) => Number(pot) + 1).join(t.say("joiner")));
  const winner = t.say(slopedWins ? "sloped_name" : "flat_name");
  return t.say("one", { pots: pots.join(", "), error: t.number(error), winner });
}

/**
 * @param {(rule: boolean) => Pile} pileFor @param {number} height @param {Words} t @param {ChangePile} change
 * @returns {Piling}
 */
function piling(pileFor, height, t, change) {
  const plot = pileChart(height, t), said = readout(), all = pileFor(false).length;
  const tally = tiles(t.say("tried"), t.say("flat_won"), t.say("sloped_won"));
  const buttons = [
    button(t.say("try_one"), () => change((now) => ({ ...now, count: now.count % all + 1 }))),
    button(t.say("try_all"), () => change((now) => ({ ...now, count: all }), 3500), "strong"),
  ];

  /** @param {Piled} state @param {number} progress @param {Piled} before */
  function draw({ count, rule }, progress, before) {
    const from = before.count % all, dropped = from + Math.ceil((count - from) * progress ** 2);
    const pile = pileFor(rule), wins = pile.slice(0, dropped).filter(([, , slopedWins]) => slopedWins).length;
    plot.set(pile, dropped, t.say("pile_title", { count: all }));
    tally.set(dropped, dropped - wins, wins);
    said.textContent = progress < 1 ? "" : pileSentence(pile, count, t);
  }

  return {
    elements: [plot.element, legend(t, "flat", "sloped"), tally.element, controls(...buttons), said],
    start: { count: 0, rule: false },
    answer: { count: all, rule: false },
    showsAnswer: ({ count }) => count === all,
    draw,
  };
}

/** @param {{ splits: Pile }} numbers @param {Words} t @param {ChangePile} change */
export function pileSplits({ splits }, t, change) {
  return piling(() => splits, 250, t, change);
}

/**
 * @param {{ splits: Pile, no_rule: Pile, rule: Pile }} piles @param {Words} t @param {ChangePile} change
 * @returns {Piling}
 */
export function pilePairings(piles, t, change) {
  const earlier = pileChart(125, t), box = html("input", { type: "checkbox", autocomplete: "off" });
  earlier.set(piles.splits, piles.splits.length, t.say("earlier", { count: piles.splits.length }));
  const pile = piling((rule) => rule ? piles.rule : piles.no_rule, 165, t, change);
  box.onchange = () => change((now) => ({ ...now, rule: box.checked }));
  return {
    ...pile,
    elements: [earlier.element, ...pile.elements, html("label", { class: "lesson-switch" }, box, t.say("rule"))],
    draw(state, progress, before) {
      box.checked = state.rule;
      pile.draw(state, progress, before);
    },
  };
}
