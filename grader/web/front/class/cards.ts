// Signing in and out with cards.

import { course } from "../course.ts";
import { begin, signOut, student } from "../work/session.ts";
import { call, Refused } from "./line.ts";
import type { Card } from "./protocol.ts";
import { hasParted, seat } from "./seat.ts";

/** The student who was here already needs no network, and a pair stays a pair. */
export async function signInWith(typed: string): Promise<void> {
  const me = student.value, code = typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  if (me?.cards?.some((card) => card.code === code)) {
    if (me.cards.length === 1) join(code).catch(() => {}); // She may have come back from a partner's computer.
    await seat.value?.report(); // She may also have gone on there, or her pair may have ended.
    if (student.value) return void begin(me);
  }
  const card = await join(code);
  if (student.value) leave();
  sitDown([card]);
  // The page may have stood open since another class's lesson.
  if (card.edition !== course.classroom!.edition) location.reload();
}

export async function addPartner(typed: string): Promise<void> {
  const [own] = student.value!.cards!, card = await join(typed);
  if (card.id === own.id) throw new Refused("own_card");
  await call("POST", "pair", { keys: [own.key, card.key] });
  if (student.value?.key === own.id) sitDown([own, card]);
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
  hasParted.value = false;
  begin({ name, number, className, cards, key: cards.map(({ id }) => id).sort().join(" ") });
}
