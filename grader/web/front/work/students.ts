// Who is at the computer. There are no passwords: this keeps students apart by accident, not against intent.

import { computed, signal } from "@preact/signals";
import { say } from "../course.ts";
import { go, HOME } from "../route.ts";
import { keyOf, namesAreAlike, numberKey, numbersDiffer, numbersMatch, type Person, tidy } from "./names.ts";
import { read, update } from "./storage.ts";

export interface Details extends Person {
  className: string;
}

export interface Student extends Details {
  key: string; // Work is stored under it, so it stays when the details change.
  lastHere: number;
}

/** The pages of earlier releases stored only a name and a time, and kept the work under the name's key. */
type Stored = Pick<Student, "name" | "lastHere"> & Partial<Student>;

const STUDENTS = ["students"];
const SESSION = "beskat-student";
const IDLE = 10 * 60_000; // a break between two classes

const signOuts = new BroadcastChannel("beskat-sign-out");
const changes = new BroadcastChannel("beskat-students");

/** Of this tab. A reload keeps it, and a new tab asks again. */
export const student = signal<Student | null>(null);
/** It stays the same when the student corrects a name or a number. */
export const studentKey = computed(() => student.value?.key);
export const isIdle = signal(false);
let lastActive = Date.now();

// Where nothing can be stored, this tab at least remembers who has used it.
const seenHere = new Map<string, Student>();

export function tidyDetails({ name, number, className }: Details): Details {
  return { name: tidy(name), number: tidy(number), className: tidy(className) };
}

/** Such as "Ayşe Işık (no. 1042, 9-A)". */
export function describe({ name, number, className }: Person & Partial<Details>): string {
  const extras = [number && say("numbered", { number }), className].filter(Boolean);
  return extras.length ? `${name} (${extras.join(", ")})` : name;
}

/** Those whom `name` may mean, by their present name or by the one with which they began. */
export async function namesakes(name: string): Promise<Student[]> {
  return (await everyone()).filter((other) =>
    namesAreAlike(other.name, name) || namesAreAlike(other.key.split("#")[0], name)
  );
}

/** Those of the namesakes whom the school number does not rule out. */
export function candidates(person: Person, namesakes: Student[]): Student[] {
  const sameNumber = namesakes.filter((other) => numbersMatch(other, person));
  return sameNumber.length ? sameNumber : namesakes.filter((other) => !numbersDiffer(other, person));
}

/** Whether nothing would tell `person` from another student of this browser. */
export async function isTaken(person: Person): Promise<boolean> {
  const me = student.value;
  if (me && keyOf(me.name) === keyOf(person.name) && me.number === person.number) return false;
  const others = (await everyone()).filter((other) => other.key !== me?.key);
  const sameName = others.filter((other) => keyOf(other.name) === keyOf(person.name));
  return person.number ? sameName.some((other) => numbersMatch(other, person)) : sameName.length > 0;
}

export async function signUp(details: Details): Promise<void> {
  const taken = new Set((await everyone()).map(({ key }) => key));
  let key = details.number ? `${keyOf(details.name)}#${numberKey(details.number)}` : keyOf(details.name);
  while (taken.has(key)) key += "#"; // Its owner has another name or number by now.
  signIn({ ...details, key, lastHere: Date.now() });
}

export function signIn(who: Student): void {
  [isIdle.value, lastActive] = [false, Date.now()];
  const me = student.value = { ...who, lastHere: lastActive };
  seenHere.set(me.key, me);
  remember();
  void update<Stored[]>(STUDENTS, (known = []) => [me, ...known.filter((other) => complete(other).key !== me.key)])
    .then((saved) => saved && changes.postMessage(me.key));
}

export function changeDetails(details: Details): void {
  signIn({ ...student.value!, ...details });
}

export function signOut(): void {
  signOuts.postMessage(student.value?.key);
  forget();
}

function complete(stored: Stored): Student {
  return { key: keyOf(stored.name), number: "", className: "", ...stored };
}

async function everyone(): Promise<Student[]> {
  const stored = (await read<Stored[]>(STUDENTS) ?? []).map(complete);
  return [...stored, ...[...seenHere.values()].filter(({ key }) => !stored.some((other) => other.key === key))];
}

/** Another tab may have changed this student's details. */
async function catchUp(): Promise<void> {
  const known = await everyone(), me = student.value;
  const newer = me && known.find(({ key, lastHere }) => key === me.key && lastHere > me.lastHere);
  if (newer) student.value = newer;
}

function forget(): void {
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
noticeIdleness();
setInterval(noticeIdleness, 5000);
for (const kind of ["pointerdown", "keydown", "input", "wheel"]) addEventListener(kind, noticeActivity, true);
signOuts.onmessage = ({ data }) => data === student.value?.key && forget();
changes.onmessage = catchUp;
addEventListener("focus", catchUp);
void catchUp();
