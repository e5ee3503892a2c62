// A workshop's file as cells, which web/inside/cells.py cuts. Joined by line breaks they are the file again.

import type { Workshop } from "../course.ts";
import { verdictIn, withVerdict } from "./guesses.ts";

export interface Cell {
  kind: "code" | "written" | "rest" | "gap";
  step: number | null;
  question: string;
  text: string;
  answer: string;
}

export function fileOf(cells: Cell[]): string {
  return cells.map((cell) => cell.text).join("\n");
}

/** What a check depends on. With `step`, only that step's part. */
export function codeOf(cells: Cell[], step?: number): string {
  return fileOf(cells.filter((cell) => cell.kind !== "written" && (!step || cell.step === step)));
}

/** The number in the file of each cell's first line and, last, of the line after the file. */
export function firstLines(cells: Cell[]): number[] {
  const lines = [1];
  for (const cell of cells) lines.push(lines.at(-1)! + cell.text.split("\n").length);
  return lines;
}

/** The question's function, returning `answer` whatever quotes and backslashes it holds. */
export function answerCell(workshop: Workshop, name: string, answer: string): Cell {
  const { stub, step } = workshop.questions.find((question) => question.name === name)!;
  const escaped = answer.toWellFormed().replace(/\\|"(?="")/g, "\\$&").replace(/[^\P{Cc}\n\t]/gu, " ");
  const text = `${stub.slice(0, stub.lastIndexOf('return """'))}return """\n${escaped.replace(/^/gm, "    ")}\n    """`;
  return { kind: "written", step, question: name, text: answer.trim() ? text : stub, answer };
}

/** With a stub for each of the `missing` functions. They go last, so that no line changes its number. */
export function withStubs(workshop: Workshop, cells: Cell[], missing: string[]): Cell[] {
  const plain = { step: null, question: "", answer: "" };
  const stubs = [
    ...workshop.steps.flatMap(({ tasks }, index) =>
      tasks.filter((task) => missing.includes(task.function))
        .map((task): Cell => ({ ...plain, kind: "code", step: index + 1, text: task.stub }))
    ),
    ...workshop.questions.filter(({ name }) => missing.includes(name)).map(({ name }) =>
      answerCell(workshop, name, "")
    ),
  ];
  return [...cells, ...stubs.flatMap((stub): Cell[] => [{ ...plain, kind: "gap", text: "\n" }, stub])];
}

/** With the step's code as it was handed out. A verdict on a study stays, since the first one counts. */
export function withFreshStep(workshop: Workshop, cells: Cell[], step: number): Cell[] {
  const isOwn = (cell: Cell) => cell.kind === "code" && cell.step === step;
  const first = cells.findIndex(isOwn);
  const fresh = workshop.cells.filter(isOwn).map((cell) => {
    let { text } = cell;
    for (const { function: name } of workshop.steps[step - 1].tasks) {
      const verdict = name in workshop.studies && verdictIn(codeOf(cells, step), name);
      if (verdict && text.includes(`def ${name}(`)) text = withVerdict(text, name, verdict);
    }
    return { ...cell, text };
  });
  return cells.flatMap((cell, index) => index === first ? fresh : isOwn(cell) ? [] : [cell]);
}
