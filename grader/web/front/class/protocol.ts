// What the page and an open class say to each other. grader/classroom/routes.py answers the requests.

import type { Work } from "../work/book.ts";

export interface Card {
  id: string;
  name: string;
  number: string;
  className: string;
  code: string;
  key: string; // It opens the student's work.
  ticket: string; // It only sends work.
}

/** A `digest` or `base` is the teacher's fingerprint of a file's text. */
export interface Save {
  work: Work;
  base: string;
  writer: string;
  count: number;
  age: number;
}

export interface Saved {
  digest: string;
  hasClashed: boolean;
}

export interface Held {
  isUntouched: boolean;
  digest: string;
  work: Work;
}

export interface Receipt {
  id: string;
  time: number;
  digest: string;
  why: "pressed" | "closed" | "due" | "partner";
}

export interface News {
  edition: string; // of the page that the class serves now; the rest is by workshop
  due: Record<string, number>;
  digests: Record<string, string>;
  clashes: Record<string, number>;
  receipts: Record<string, Receipt>;
  feedback: Record<string, string>; // the workshop's title
}
