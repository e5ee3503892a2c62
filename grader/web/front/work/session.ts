// Who is at the computer in this tab, and whether they have walked away.

import { computed, signal } from "@preact/signals";
import type { Card } from "../class/protocol.ts";
import { go, HOME } from "../route.ts";
import { keyOf, type Person } from "./names.ts";

export interface Details extends Person {
  className: string;
}

export interface Student extends Details {
  key: string; // Work is stored under it, so it stays when the details change.
  lastHere: number;
  cards?: Card[]; // In an open class: this student's, and then any partner's.
}

/** The pages of earlier releases stored only a name and a time, and kept the work under the name's key. */
export type Stored = Pick<Student, "name" | "lastHere"> & Partial<Student>;

const SESSION = "beskat-student";
const IDLE = 10 * 60_000; // a break between two classes

const signOuts = new BroadcastChannel("beskat-sign-out");

/** A reload keeps it, and a new tab asks again. */
export const student = signal<Student | null>(null);
/** It stays the same when the student corrects a name or a number. */
export const studentKey = computed(() => student.value?.key);
export const isIdle = signal(false);
let lastActive = Date.now();

export function begin(who: Omit<Student, "lastHere">): Student {
  [isIdle.value, lastActive] = [false, Date.now()];
  const me = student.value = { ...who, lastHere: lastActive };
  remember();
  return me;
}

/** In every tab where any of them is signed in. */
export function signOut(): void {
  signOuts.postMessage(keysHere());
  forget();
}

export function complete(stored: Stored): Student {
  return { key: keyOf(stored.name), number: "", className: "", ...stored };
}

function keysHere(): string[] {
  const me = student.value;
  return me ? me.cards?.map(({ id }) => id) ?? [me.key] : [];
}

/** In this tab alone. */
export function forget(): void {
  [student.value, isIdle.value] = [null, false];
  remember();
  go(HOME); // The next student must not land on this one's page.
}

function remember(): void {
  try {
    sessionStorage.setItem(SESSION, JSON.stringify([student.value?.name, lastActive, student.value]));
  } catch { /* then a reload asks for the name again */ }
}

function noticeIdleness(): void {
  if (student.value && Date.now() - lastActive > IDLE) isIdle.value = true;
}

function noticeActivity(): void {
  noticeIdleness(); // after sleep, a key may come before the timer does
  if (isIdle.value) return;
  lastActive = Date.now();
  remember();
}

try {
  // A tab that was open before the page was replaced may have only the name.
  const [name, time, details] = JSON.parse(sessionStorage.getItem(SESSION) ?? "[]");
  if (name) [student.value, lastActive] = [complete({ name, lastHere: 0, ...details }), time];
} catch { /* as above */ }
// The next student may reopen a closed tab, so only a reload keeps a card's work in view.
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (student.value?.cards && arrival?.type !== "reload") {
  lastActive = 0;
  remember();
}
noticeIdleness();
setInterval(noticeIdleness, 5000);
for (const kind of ["pointerdown", "keydown", "input", "wheel"]) addEventListener(kind, noticeActivity, true);
signOuts.onmessage = ({ data }) => keysHere().some((key) => [data].flat().includes(key)) && forget();
