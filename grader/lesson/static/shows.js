// @ts-check
import { changeK } from "./activities/change_k.js";
import { slideCurve } from "./activities/curve.js";
import { dealBoxes } from "./activities/deal.js";
import { drawHoldOuts } from "./activities/hold_out.js";
import { nudgeExam } from "./activities/nudge.js";
import { pilePairings, pileSplits } from "./activities/piles.js";
import { stepRounds } from "./activities/rounds.js";
import { moveRule } from "./activities/rule.js";
import { swapPots } from "./activities/swap.js";
import { beanCloud, rareBean, threeParts } from "./pictures/beans.js";
import { boxLoads, juneDrift, manyClasses, modelChoice, noiseErrors, threeSets } from "./pictures/field.js";
import { measuredPoints } from "./pictures/points.js";
import { bothLines, firstSplit, fiveTurns, ruleBand, shelf, shelfByWindow } from "./pictures/pots.js";

// Each takes the numbers that Python worked out for it, and its words.

/** @type {Record<string, Function>} Each returns its elements. */
export const PICTURES = {
  shelf,
  window: shelfByWindow,
  lines: bothLines,
  misses: firstSplit,
  turns: fiveTurns,
  band: ruleBand,
  beans: beanCloud,
  parts: threeParts,
  rare: rareBean,
  boxes: boxLoads,
  noise: noiseErrors,
  sets: threeSets,
  choice: modelChoice,
  june: juneDrift,
  classes: manyClasses,
  petals: measuredPoints,
  months: measuredPoints,
};

/** @type {Record<string, Function>} Each also takes a `Change`, and returns an `Activity`: see activities/types.js. */
export const ACTIVITIES = {
  swap: swapPots,
  splits: pileSplits,
  pairings: pilePairings,
  rounds: stepRounds,
  rule: moveRule,
  nudge: nudgeExam,
  hold_out: drawHoldOuts,
  change_k: changeK,
  deal: dealBoxes,
  curve: slideCurve,
};
