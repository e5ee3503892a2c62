// Signing in and out with cards.

import { course, say } from "../course.ts";
import { tell } from "../views/Notice.tsx";
import { begin, signOut, student } from "../work/session.ts";
import { call, Refused } from "./line.ts";
import type { Card } from "./protocol.ts";

/** The student who was here already needs no network, and a pair stays a pair. */
export async function signInWith(typed: string): Promise<void> {
  const me = student.value, code = typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  if (me?.cards?.some((card) => card.code === code)) return void begin(me);
  const card = await join(code);
  if (me) leave();
  sitDown([card]);
  // The page may have stood open since another class's lesson.
  if (card.edition !== course.classroom!.edition) location.reload();
}

export async function addPartner(typed: string): Promise<void> {
  const [own] = student.value!.cards!, card = await join(typed);
  if (card.id === own.id) throw new Refused("own_card");
  if (student.value?.key === own.id) sitDown([own, card]);
}

export function part(stillHere: Card[]): void {
  if (!stillHere.length) return signOut();
  sitDown(stillHere);
  tell(say("parted", { name: stillHere[0].name }));
}

export function leave(): void {
  call("POST", "leave", { keys: student.value!.cards!.map(({ key }) => key) }).catch(() => {});
  signOut();
}

function join(code: string): Promise<Card & { edition: string }> {
  return call("POST", "join", { body: { code } });
}

function sitDown(cards: Card[]): void {
  const [{ name, number, className }] = cards;
  begin({ name, number, className, cards, key: cards.map(({ id }) => id).sort().join(" ") });
}
