// Asks the teacher's computer.

import { course, say } from "../course.ts";
import { Unanswered } from "../python/client.ts";

const PATIENCE = 15_000; // ms

/** `why` is the key of its words. */
export class Refused extends Unanswered {
  constructor(readonly why: string) {
    super(say(why));
  }
}

interface Request {
  keys?: string[];
  tickets?: string[];
  body?: unknown;
}

export async function call<T>(method: string, path: string, { keys, tickets, body }: Request): Promise<T> {
  // Half of an emoji is no text that JSON can carry.
  const json = JSON.stringify(body, (_, value) => typeof value === "string" ? value.toWellFormed() : value);
  if (json && new Blob([json]).size >= course.classroom!.mostBytes) throw new Refused("too_much_text");
  const headers = { "Card-Keys": keys?.join(" ") ?? "", "Card-Tickets": tickets?.join(" ") ?? "" };
  let response: Response, answer;
  try {
    response = await fetch(path, { method, headers, body: json, signal: AbortSignal.timeout(PATIENCE) });
    answer = await response.json(); // A proxy's own error page fails here.
  } catch {
    throw new Refused("no_teacher");
  }
  if (!response.ok) throw new Refused(answer?.refused in course.words ? answer.refused : "not_stored");
  return answer;
}

export function whyOf(error: unknown): string {
  if (error instanceof Refused) return error.why;
  console.error(error);
  return "our_fault";
}
