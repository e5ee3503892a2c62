// Asks Python one thing at a time, and starts another Python when one has to be ended. See web/inside/backstop.py.

import { computed, signal } from "@preact/signals";
import { course, say } from "../course.ts";
import { pythonFiles } from "./files.ts";
import type { Actions, Boot, News } from "./protocol.ts";

/** Its message is for the student. */
export class Unanswered extends Error {}

type Ending = Exclude<News, { kind: "turn" }> | { kind: "timeout" | "stopped" };

const PATIENCE = course.limits.seconds * 1.5 + 2; // seconds for one turn; Python's own timer comes first
const OUR_MEMORY_MB = 128;
const MOST_STOPS = 3;
const RUNS_NO_STUDENT_CODE = ["prepare", "read"];

export const pythonState = signal<"loading" | "ready" | "failed">("loading");

const pageIsRead = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
let worker: Worker;
let booted = start();
let queue: Promise<unknown> = Promise.resolve();

/** The requests that run the student's code or wait to, whichever page made them. */
const underWay = signal<AbortController[]>([]);
export const isRunning = computed(() => underWay.value.length > 0);

export function ask<A extends keyof Actions>(action: A, request: Actions[A][0]): Promise<Actions[A][1]> {
  const own = new AbortController();
  if (!RUNS_NO_STUDENT_CODE.includes(action)) underWay.value = [...underWay.peek(), own];
  const answer = queue.then(() => persist(action, request, own.signal)) as Promise<Actions[A][1]>;
  queue = answer.catch(() => {});
  const stopped = new Promise<never>((_, reject) => own.signal.onabort = () => reject(own.signal.reason));
  return Promise.race([answer, stopped]).finally(() => underWay.value = underWay.value.filter((each) => each !== own));
}

/** Ends the student's running code, and drops the requests that would start it again. */
export function stop(): void {
  for (const request of underWay.value) request.abort(new Unanswered(say("stopped")));
}

/** Python remembers the code that it has run, so the next student gets a new one. */
export function forgetStudent(): void {
  stop();
  queue = queue.then(() => booted).then(() => void (booted = start()));
}

export function explain(error: unknown): string {
  if (error instanceof Unanswered) return error.message;
  console.error(error);
  return say("our_fault");
}

async function persist(action: keyof Actions, request: unknown, stopper: AbortSignal): Promise<unknown> {
  const stops: [turn: number, how: string][] = [];
  while (true) {
    if (!await booted) throw new Unanswered(say("python_failed"));
    stopper.throwIfAborted();
    const [ending, turn] = await send(JSON.stringify([action, request, stops]), stopper);
    if (ending.kind === "error") throw new Error(ending.why);
    if (ending.kind !== "answer" || ending.isBloated) booted = start();
    if (ending.kind === "answer") return JSON.parse(ending.json);
    stopper.throwIfAborted();
    // The experiment keeps its file loaded, so its turns would not count the same in a new Python.
    const canRepeat = turn && stops.length < MOST_STOPS && (action === "check" || action === "run");
    if (!canRepeat) throw new Unanswered(say("gave_up"));
    stops.push([turn, ending.kind]);
  }
}

async function start(): Promise<boolean> {
  pythonState.value = "loading";
  worker?.terminate();
  await pageIsRead;
  try {
    const files = await pythonFiles();
    // From file:// a module worker can start only from a data: address. That also shuts it out of the saved work.
    const code = encodeURIComponent(document.getElementById("worker")!.textContent);
    worker = new Worker(`data:text/javascript,${code}`, { type: "module" });
    const [ending] = await send({ files, mostMemory: (course.limits.memory_mb + OUR_MEMORY_MB) * 2 ** 20 });
    if (ending.kind !== "answer") throw ending;
    pythonState.value = "ready";
  } catch (error) {
    console.error(error);
    pythonState.value = "failed";
  }
  return pythonState.value === "ready";
}

/** How the message ended, and in which turn of the student's code. */
function send(message: Boot | string, stopper?: AbortSignal): Promise<[Ending, number]> {
  return new Promise((resolve) => {
    let turn = 0, waited = 0;
    // Ticks and not the clock, so that a computer that slept is not taken for an endless loop.
    const ticks = setInterval(() => turn && ++waited > PATIENCE && end({ kind: "timeout" }), 1000);
    const end = (ending: Ending) => {
      clearInterval(ticks);
      resolve([ending, turn]);
    };
    stopper?.addEventListener("abort", () => end({ kind: "stopped" }));
    worker.onerror = (event) => end({ kind: "crash", why: event.message });
    worker.onmessage = ({ data }: MessageEvent<News>) => {
      if (data.kind === "turn") [turn, waited] = [data.turn, 0];
      else end(data);
    };
    worker.postMessage(message);
  });
}
