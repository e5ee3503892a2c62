// The one or two students at this computer, while they are signed in with their cards.

import { signal } from "@preact/signals";
import { course, say } from "../course.ts";
import { pause } from "../pause.ts";
import { route } from "../route.ts";
import { Book } from "../work/book.ts";
import { fileOf } from "../work/cells.ts";
import { forget, isIdle } from "../work/session.ts";
import { ClassKeeper } from "./keeper.ts";
import { call, Refused, whyOf } from "./line.ts";
import { outbox, type Parcel, pickUpLeftovers, sendNow } from "./outbox.ts";
import type { Card, News, Receipt } from "./protocol.ts";

const BETWEEN_CALLS = 5000; // ms

export class Seat {
  readonly books: Book[];
  readonly news = signal<News>({
    ...course.classroom!,
    due: {},
    digests: {},
    clashes: {},
    receipts: {},
    feedback: {},
  });
  /** Why the teacher's computer did not answer last time, as the key of its words. */
  readonly trouble = signal("");
  /** The title of the workshop in which two computers' texts last disagreed, until the student has seen that. */
  readonly clash = signal("");
  #keepers = new Map<string, ClassKeeper>();
  #isOver = false;

  constructor(readonly id: string, readonly cards: Card[]) {
    this.books = course.workshops.map((workshop) => {
      const keeper = new ClassKeeper(id, cards, workshop, () => this.clash.value = workshop.title);
      this.#keepers.set(workshop.name, keeper);
      return new Book(keeper, workshop);
    });
  }

  get keys(): string[] {
    return this.cards.map(({ key }) => key);
  }

  get isPageOld(): boolean {
    return this.news.value.edition !== course.classroom!.edition;
  }

  get unsent(): (Parcel & { trouble?: string })[] {
    return Object.values(outbox.value).filter(({ seat }) => seat === this.id);
  }

  /** Waits until the books hold the student's work, so that nobody begins again on an empty page. */
  async open(): Promise<void> {
    await pickUpLeftovers(this.cards);
    await sendNow();
    while (!await this.report() && await this.#goesOn()) await sendNow();
    for (const [name, keeper] of this.#keepers) {
      const [newest] = this.unsent.filter(({ workshop }) => workshop === name).sort((a, b) => b.typedAt - a.typedAt);
      if (newest) keeper.adopt(newest); // Any others stay in the outbox.
    }
    await Promise.all(this.books.map((book) => book.load()));
    void this.#keepInTouch();
  }

  close(): void {
    this.#isOver = true;
    for (const keeper of this.#keepers.values()) keeper.close();
    void sendNow();
  }

  /** Says where the student is, and takes in what is new. Gives whether that worked. */
  async report(): Promise<boolean> {
    try {
      const before = this.news.value, news = await call<News>("POST", "here", { keys: this.keys, body: this.#place });
      for (const [name, keeper] of this.#keepers) {
        await keeper.catchUp(news.digests[name]);
        if (news.clashes[name] > (before.clashes[name] ?? 0)) this.clash.value = keeper.workshop.title;
      }
      [this.news.value, this.trouble.value] = [news, ""];
    } catch (error) {
      this.trouble.value = whyOf(error);
      if (this.trouble.value === "parted" && !this.#isOver) endPair();
    }
    return !this.trouble.value;
  }

  /** The receipt holds for the text on the screen, or else the student has changed it since. */
  isHandedIn(book: Book): boolean {
    const { source, digest } = this.#keepers.get(book.workshop.name)!.agreed.value;
    return this.news.value.receipts[book.workshop.name]?.digest === digest && source === fileOf(book.cells);
  }

  async handIn(book: Book): Promise<void> {
    const { name } = book.workshop, wanted = fileOf(book.cells);
    await sendNow();
    const { source, digest } = this.#keepers.get(name)!.agreed.value;
    const trouble = this.unsent.find(({ workshop }) => workshop === name)?.trouble;
    if (trouble || source !== wanted) throw new Refused(trouble ?? "changed_elsewhere");
    const receipt = await call<Receipt>("POST", `hand-in/${name}`, { keys: this.keys, body: { digest } });
    this.news.value = { ...this.news.value, receipts: { ...this.news.value.receipts, [name]: receipt } };
  }

  get #place() {
    const book = this.books.find(({ workshop }) => workshop === route.peek()?.workshop);
    const done = book?.work.peek().checked?.steps.filter(({ state }) => state === "done").length;
    return book ? { workshop: book.workshop.name, page: route.peek()!.page, done } : {};
  }

  async #goesOn(): Promise<boolean> {
    await pause(BETWEEN_CALLS);
    return !this.#isOver;
  }

  async #keepInTouch(): Promise<void> {
    while (await this.#goesOn()) if (!isIdle.value) await this.report();
  }
}

/** Null on the offline page, and while nobody is signed in. */
export const seat = signal<Seat | null>(null);

/** Whether the gate is shown because one of a pair has begun to work somewhere else. */
export const hasParted = signal(false);

/** The page cannot know which of the two is still here, so it asks. */
function endPair(): void {
  forget();
  hasParted.value = true;
}

export function namesOf(cards: Card[]): string {
  return cards.length > 1 ? say("both", { one: cards[0].name, other: cards[1].name }) : cards[0].name;
}
