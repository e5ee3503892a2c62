// Work that the teacher does not have yet. It is all that this computer stores, and any later page here sends it on.

import { signal } from "@preact/signals";
import { pause } from "../pause.ts";
import type { Version, Work } from "../work/book.ts";
import { readAll, removeIf, update } from "../work/storage.ts";
import { call, whyOf } from "./line.ts";
import type { Card, Saved } from "./protocol.ts";

/** All that one tab has not sent of one workshop. */
export interface Parcel {
  writer: string;
  count: number;
  seat: string;
  workshop: string;
  tickets: Record<string, string>; // by the card's id
  work: Work;
  base: string;
  typedAt: number;
  versions: Version[];
}

type OnSaved = (parcel: Parcel, saved: Saved) => void;

const UNSENT = "unsent";
const BETWEEN_SAVES = 1500; // ms
const BETWEEN_TRIES = 3000;

/** By writer. A parcel that was refused has the reason beside it. */
export const outbox = signal<Record<string, Parcel & { trouble?: string }>>({});
const listeners = new Map<string, OnSaved>();
let round: Promise<void> = Promise.resolve();
let isSending = false;

/** Takes the place of that writer's earlier parcel. */
export function post(parcel: Parcel): void {
  outbox.value = { ...outbox.value, [parcel.writer]: { ...parcel, trouble: outbox.value[parcel.writer]?.trouble } };
  void keepSending();
  void update([UNSENT, parcel.writer], () => parcel);
}

export function listen(writer: string, onSaved: OnSaved | null): void {
  if (onSaved) listeners.set(writer, onSaved);
  else listeners.delete(writer);
}

/** Takes on what earlier pages left. A student's cards send her own, even if she has had new ones since. */
export async function pickUpLeftovers(cards: Card[] = []): Promise<void> {
  const stored = Object.fromEntries((await readAll<Parcel>(UNSENT)).map((parcel) => [parcel.writer, parcel]));
  const all = Object.values({ ...stored, ...outbox.value });
  outbox.value = Object.fromEntries(all.map((each) => [each.writer, withTicketsOf(cards, each)]));
  void keepSending();
}

function withTicketsOf(cards: Card[], parcel: Parcel): Parcel {
  const tickets = { ...parcel.tickets };
  for (const { id, ticket } of cards) if (id in tickets) tickets[id] = ticket;
  return { ...parcel, tickets };
}

export function discard({ writer, count }: Parcel): void {
  if (outbox.value[writer]?.count === count) {
    outbox.value = Object.fromEntries(Object.entries(outbox.value).filter(([other]) => other !== writer));
  }
  void removeIf<Parcel>([UNSENT, writer], (stored) => stored.count <= count);
}

/** Tries every parcel once, after any round that is under way. */
export function sendNow(): Promise<void> {
  return round = round.then(async () => void await Promise.all(Object.values(outbox.value).map(send)));
}

async function keepSending(): Promise<void> {
  if (isSending) return;
  isSending = true;
  while (Object.keys(outbox.value).length) {
    await pause(Object.values(outbox.value).every(({ trouble }) => trouble) ? BETWEEN_TRIES : BETWEEN_SAVES);
    await sendNow();
  }
  isSending = false;
}

async function send(parcel: Parcel): Promise<void> {
  const { writer, count, workshop, work, base, typedAt, versions } = parcel, tickets = Object.values(parcel.tickets);
  try {
    const age = Math.abs(Date.now() - typedAt) / 1000; // If the clock was put back, the text is not taken for new.
    const saved = await call<Saved>("PUT", `work/${workshop}`, { tickets, body: { work, base, writer, count, age } });
    for (const body of versions.toReversed()) await sendVersion(workshop, tickets, body);
    listeners.get(writer)?.(parcel, saved);
    discard(parcel);
    note(writer, undefined);
  } catch (error) {
    note(writer, whyOf(error));
  }
}

/** An earlier version that is too large can never go, and must not hold up the work. */
async function sendVersion(workshop: string, tickets: string[], body: Version): Promise<void> {
  await call("POST", `versions/${workshop}`, { tickets, body }).catch((error) => {
    if (whyOf(error) !== "too_much_text") throw error;
  });
}

function note(writer: string, trouble?: string): void {
  const parcel = outbox.value[writer];
  if (parcel) outbox.value = { ...outbox.value, [writer]: { ...parcel, trouble } };
}
