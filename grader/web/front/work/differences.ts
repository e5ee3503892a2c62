// How two versions of one workshop's work differ.

import { say, type Workshop } from "../course.ts";
import { type Cell, codeOf, fileOf } from "./cells.ts";

export interface Difference {
  part: string; // a step, a question or the rest of the file, by its title
  removed: string[];
  added: string[];
}

export function differences(workshop: Workshop, from: Cell[], to: Cell[]): Difference[] {
  const before = textsByPart(workshop, from), after = textsByPart(workshop, to);
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((part) => before.get(part) !== after.get(part))
    .map((part) => ({ part, ...changedLines(before.get(part), after.get(part)) }));
}

function textsByPart(workshop: Workshop, cells: Cell[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const { kind, step, question, answer } of cells) {
    if (kind === "code") texts.set(say("step", { step: step! }), codeOf(cells, step!));
    if (kind === "written") {
      const title = workshop.questions.find(({ name }) => name === question)?.title ?? question;
      texts.set(say("answer_to", { title }), answer);
    }
  }
  return texts.set(say("rest"), fileOf(cells.filter(({ kind }) => kind === "rest")));
}

/** What lies between the lines with which both texts begin and those with which both end. */
function changedLines(before = "", after = ""): { removed: string[]; added: string[] } {
  const removed = before ? before.split("\n") : [], added = after ? after.split("\n") : [];
  while (removed.length && removed[0] === added[0]) {
    removed.shift();
    added.shift();
  }
  while (removed.length && removed.at(-1) === added.at(-1)) {
    removed.pop();
    added.pop();
  }
  return { removed, added };
}
