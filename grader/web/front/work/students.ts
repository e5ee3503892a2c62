// The students who have typed their names into this browser. There are no passwords: this keeps them apart by accident,
// not against intent.

import { say } from "../course.ts";
import { keyOf, namesAreAlike, numberKey, numbersDiffer, numbersMatch, type Person, tidy } from "./names.ts";
import { begin, complete, type Details, type Stored, type Student, student } from "./session.ts";
import { read, update } from "./storage.ts";

const STUDENTS = ["students"];

const changes = new BroadcastChannel("beskat-students");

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
  const me = begin(who);
  seenHere.set(me.key, me);
  void update<Stored[]>(STUDENTS, (known = []) => [me, ...known.filter((other) => complete(other).key !== me.key)])
    .then((saved) => saved && changes.postMessage(me.key));
}

export function changeDetails(details: Details): void {
  signIn({ ...student.value!, ...details });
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

changes.onmessage = catchUp;
addEventListener("focus", catchUp);
void catchUp();
