// The comment that ends a download and says whose it is. grader/engine/stamp.py reads it.

import { type Person, tidy } from "./names.ts";
import type { Details } from "./session.ts";

const STAMP_LINE = /^[ \t]*#[ \t#]*beskat-stamp:/;

export function stamped(source: string, student: Details, partner: Person | null, work: string): string {
  const fields = {
    name: student.name,
    number: student.number,
    class: student.className,
    partner: partner?.name ?? "",
    partner_number: partner?.number ?? "",
    work,
    saved: new Date().toISOString().replace(/\.\d+/, ""),
  };
  // A tidy text has no line break, so it cannot end the comment. JSON keeps it from ending its own field.
  const written = Object.entries(fields).filter(([, text]) => text)
    .map(([key, text]) => `"${key}": ${JSON.stringify(tidy(text))}`);
  // A student may have pasted an earlier download into the editor, stamp and all.
  const lines = source.split("\n").map((line) => STAMP_LINE.test(line) ? "" : line);
  return [...lines, `# beskat-stamp: {${written.join(", ")}}`, ""].join("\n");
}
