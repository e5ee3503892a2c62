// The course as web/content.py writes it into the page.

import type { Cell } from "./work/cells.ts";

export interface Snippet {
  title: string;
  html: string;
  code: string;
  output: string;
}

export interface Task {
  function: string;
  stub: string;
  html: string;
  hints: string[];
}

export interface Step {
  title: string;
  snippets: Snippet[];
  tasks: Task[];
}

export interface Question {
  name: string;
  step: number | null;
  stub: string;
  title: string;
  html: string;
}

export interface LessonQuestion {
  html: string;
  options: Record<string, string>; // by letter
  right: string;
  why: string;
}

export interface Workshop {
  name: string;
  title: string;
  hasMarks: boolean;
  summary: string;
  story: string;
  picture: string;
  lesson: string;
  afterwards: LessonQuestion | null;
  studies: Record<string, Record<string, string>>; // each one's lines by letter, under its function's name
  steps: Step[];
  questions: Question[];
  play: string;
  farewell: string;
  cells: Cell[];
}

export interface Projection {
  workshop: string;
  step: number;
  source: string;
}

interface Course {
  workshops: Workshop[];
  words: Record<string, string>;
  limits: { seconds: number; memory_mb: number; submission_mb: number };
  project: { file: string; code: string };
  classroom?: { mostBytes: number; edition: string }; // if an open class serves the page
  projected?: Projection; // if the desk shows it on the projector
}

export const course: Course = JSON.parse(document.getElementById("course")!.textContent);

const language = document.documentElement.lang;

/** An entry under `page` in texts/web.*.yml. */
export function say(key: string, facts: Record<string, string | number> = {}): string {
  return course.words[key].replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));
}

/** Only the workshops with marks have a number. */
export function labelOf(workshop: Workshop): string {
  const number = course.workshops.filter((each) => each.hasMarks).indexOf(workshop) + 1;
  return workshop.hasMarks ? say("workshop_number", { number }) : say("no_marks");
}

export const number = new Intl.NumberFormat(language, { maximumFractionDigits: 2, useGrouping: false }).format;
export const dateAndTime = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" }).format;
