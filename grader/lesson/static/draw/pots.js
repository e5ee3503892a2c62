// @ts-check
// The ways in which a pot is drawn: as a plant, as a point, and as its squared error.
import { block, chart, dot, label, picture, stroke, WIDTH } from "./chart.js";
import { svg, upTo } from "./dom.js";
import { between, Motion } from "./motion.js";
import { FOLD_NAMES } from "./words.js";

/** @typedef {import("./words.js").Words} Words */
/** @typedef {{ water: number[], height: number[], folds: number[] }} Pots */
/** @typedef {{ flat: number[], sloped: number[] }} BothLines  each is (slope, intercept) */
/** @typedef {Record<string, number[]>} Lines  by their classes */
/** @typedef {BothLines & { median: number, trimmed: number[] }} Round */
/** @typedef {{ squares: (number | null)[], flat: number, sloped: number }} Errors */
/** @typedef {Pots & Errors & { limit: number, rounds: Round[] }} Rounds */

/** The soil is at (0, 0). @param {number} pot @param {number} tall */
export function plant(pot, tall) {
  const leaves = upTo(Math.max(1, Math.round(tall / 17))).map((leaf) =>
    svg("path", {
      class: "leaf",
      d: "M0 0C1-8 8-10 14-9C13-2 7 1 0 0",
      transform: `translate(0 ${9 - tall + 15 * leaf}) scale(${(leaf + pot) % 2 ? -1 : 1} 1)`,
    })
  );
  return [
    stroke(0, 0, 0, 1 - tall, "stem"),
    ...leaves,
    svg("path", { class: "clay", d: "M-15 0h30v5h-2l-3 18h-20l-3-18h-2z" }),
    label(0, 12, pot + 1, "on-dark"),
  ];
}

/** @param {Rounds} pots @param {number} fold */
export function rolesIn(pots, fold) {
  const { trimmed } = pots.rounds[fold];
  return pots.folds.map((own, pot) => own === fold ? "exam" : trimmed.includes(pot) ? "trimmed" : "training");
}

/** Height against water. The lines swing to each new place. @param {Pots} pots @param {Words} t */
export function potChart(pots, t, height = 270) {
  const { element, layer, x, y, left, right, top, bottom } = chart(
    t.say("pot_chart"),
    height,
    { from: 70, to: 170, ticks: [80, 100, 120, 140, 160], title: t.say("water") },
    { from: 5, to: 28, ticks: [10, 15, 20, 25], title: t.say("height") },
  );
  const frame = { x: left, y: top, width: right - left, height: bottom - top };
  const clipped = svg("svg", { ...frame, viewBox: Object.values(frame).join(" ") }), points = svg("g");
  layer.append(clipped, points);
  const motion = new Motion();
  /** @type {Lines | undefined} */
  let drawn;

  /** @param {string[]} roles @param {Lines} lines */
  const drawLines = (roles, lines) =>
    clipped.replaceChildren(
      ...Object.entries(lines).flatMap(([name, [slope, intercept]], side) => {
        /** @param {number} water */
        const at = (water) => y(slope * water + intercept);
        const misses = pots.water.flatMap((water, pot) => {
          const across = x(water) + 5 * side - 2.5;
          return roles[pot] === "exam" ? [stroke(across, y(pots.height[pot]), across, at(water), `miss ${name}`)] : [];
        });
        return [stroke(left, at(70), right, at(170), `line ${name}`), ...misses];
      }),
    );

  /** @param {string[]} roles @param {Lines} [lines] */
  function set(roles, lines) {
    points.replaceChildren(...roles.flatMap((role, pot) => {
      const [across, up] = [x(pots.water[pot]), y(pots.height[pot])];
      const shape = role === "exam" ? block(across - 9, up - 9, 18, 18, role) : dot(across, up, 9.5, role);
      return [shape, label(across, up, pot + 1, role === "trimmed" ? "small" : "small on-dark")];
    }));
    const from = drawn ?? lines;
    motion.play(drawn && lines ? 450 : 0, (progress) => {
      if (!from || !lines) return clipped.replaceChildren();
      /** @param {string} name */
      const swung = (name) => from[name].map((value, index) => between(value, lines[name][index], progress));
      drawLines(roles, drawn = Object.fromEntries(Object.keys(lines).map((name) => [name, swung(name)])));
    });
  }
  return { element, set, layer, y, left, right };
}

/**
 * Each pot's squared error as a square of that area, above its number and its fold.
 * @param {(number | null)[]} squares @param {number[]} folds @param {Words} t
 */
export function squareRow(squares, folds, t) {
  const sides = squares.map((square) => 7 * Math.sqrt(square ?? 0)), floor = 98;
  const slots = sides.map((side) => Math.max(side, 31));
  const gap = (WIDTH - slots.reduce((sum, slot) => sum + slot)) / slots.length;
  const element = picture(t.say("squares"), 140);
  /** @param {number[]} grown  from 0 to 1, for each pot @param {string[]} kinds */
  function set(grown, kinds) {
    let start = 0;
    element.replaceChildren(stroke(0, floor, WIDTH, floor, "axis"));
    sides.forEach((whole, pot) => {
      const middle = start + (slots[pot] + gap) / 2, side = whole * grown[pot];
      start += slots[pot] + gap;
      element.append(
        block(middle - side / 2, floor - side, side, side, kinds[pot], 1),
        label(middle, floor - side - 10, grown[pot] ? t.number(squares[pot] ?? 0) : "", "strong"),
        label(middle, floor + 13, pot + 1, kinds[pot] === "trimmed" ? "struck" : ""),
        label(middle, floor + 31, FOLD_NAMES[folds[pot]], kinds[pot] === "trimmed" ? "struck" : "strong"),
      );
    });
  }
  return { element, set };
}
