// What the page and its Python say to each other. web/inside/bridge.py answers the requests.

import type { Cell } from "../work/cells.ts";

export interface Mark {
  line: number;
  kind: "fault" | "remark";
}

export interface State {
  state: string;
  label: string;
  leaks?: boolean; // Earlier releases did not store it.
  faults?: unknown[]; // For an open class's board, which grader/classroom/board.py reads.
}

export interface Offer {
  function: string;
  leak: { line: number | null; source: string; row: number } | null;
}

export interface Ran {
  html: string;
  marks: Mark[];
}

export interface Checked extends Ran {
  states: State[];
  pictures: string;
  experiments: Offer[];
}

/** As grader/engine/stamp.py reads it. */
export interface Stamp {
  name: string;
  number: string;
  class_name: string;
  partner: string;
  partner_number: string;
  work: string;
  saved: string;
}

export interface Read {
  workshop: string;
  cells: Cell[];
  missing: string[];
  answers: Record<string, string>;
  guesses: Record<string, string>;
  stamp: Stamp | null;
}

/** Where a drag experiment begins. */
export interface Start {
  table: number;
  rows: number[];
  towards: number | null;
  top: number;
}

export interface Pots extends Start {
  water: number[];
  height: number[];
  folds: number[];
}

export interface Moved {
  sat: boolean | null;
  prediction: number | null;
  before: number | null;
  line: [slope: number, intercept: number] | null;
  trained: number[] | null;
  answer: number | string | null;
  leaks: boolean;
  sentence: string;
}

/** A study's table. `exams` has, for each row, the rows whose predictions its height must not move. */
export interface StudyTable extends Start {
  height: number[];
  lowest: number;
  before: (number | null)[];
  across: number[];
  ticks: number[];
  axis: string;
  names: string[];
  exams: number[][];
  rule: string;
  follower: string;
}

export interface StudyMoved {
  predictions: (number | null)[];
  moved: number[];
  leaked: number[];
  leaks: boolean;
  sentence: string;
}

interface Subject {
  workshop: string;
  source: string;
  function: string;
}

/** For each action, its request and its answer. */
export interface Actions {
  prepare: [{ workshop: string }, null];
  check: [{ workshop: string; source: string; step: number | null; afresh: boolean }, Checked];
  run: [{ workshop: string; source: string; box: string; step: number | null }, Ran];
  read: [{ name: string; content: string; workshop: string | null }, Read | { refusal: string }];
  begin: [Subject & { suspect: number | null; earlier: Start | null }, Pots | StudyTable | { refusal: string }];
  move: [Subject & { table: number; rows: number[]; height: number }, Moved | StudyMoved];
}

export interface Boot {
  files: Record<string, string | Blob>; // gzipped, and in base64 if they are text
  mostMemory: number;
}

export type News =
  | { kind: "turn"; turn: number }
  | { kind: "answer"; json: string; isBloated: boolean }
  | { kind: "error" | "crash"; why: string };
