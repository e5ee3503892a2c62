// Guesses, which travel in the file as comments. grader/engine/guesses.py reads them.

import { say } from "../course.ts";

/** A letter for each of the lesson's questions. */
export type Guesses = Record<string, string>;

export interface LessonState {
  screen: number;
  answers?: { guess: number | null; revealed: boolean }[];
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const screenQuestion = (index: number) => `lesson_${index + 1}`;
const guessLine = (question: string, answer: string) => `# ${say("guess_word")} ${question}: ${answer}`;
const placeOf = (question: string) =>
  new RegExp(`^([ \\t]*)#[ \\t]*(?:guess|tahmin)[ \\t]+${question}[ \\t]*:(.*)$`, "gim");

export function guessesIn(lesson?: LessonState): Guesses {
  const answers = lesson?.answers ?? [];
  return Object.fromEntries(
    answers.flatMap(({ guess }, index) => guess === null ? [] : [[screenQuestion(index), LETTERS[guess]]]),
  );
}

/** The lesson's state, with the guesses that came in a file on the screens that have none. */
export function showing(guesses: Guesses, screens: number, lesson?: LessonState): LessonState {
  const answers = Array.from({ length: screens }, (_, index) => {
    const saved = lesson?.answers?.[index], letter = guesses[screenQuestion(index)];
    if (letter && (saved?.guess ?? null) === null) return { guess: LETTERS.indexOf(letter), revealed: true };
    return saved ?? { guess: null, revealed: false };
  });
  return { screen: lesson?.screen ?? 0, answers };
}

/** They go last, so that no line changes its number. */
export function withGuesses(source: string, guesses: Guesses): string {
  return [source, ...Object.entries(guesses).map(([question, letter]) => guessLine(question, letter))].join("\n");
}

/** What the code says of this study, or nothing. */
export function verdictIn(code: string, study: string): string {
  return Array.from(code.matchAll(placeOf(study)), (found) => found[2].trim()).find(Boolean) ?? "";
}

/** The verdict goes in the study's own place for it or, if that was deleted, below the code. */
export function withVerdict(code: string, study: string, verdict: string): string {
  const line = guessLine(study, verdict);
  return placeOf(study).test(code)
    ? code.replace(placeOf(study), (_, indent) => indent + line)
    : `${code}\n    ${line}`;
}
