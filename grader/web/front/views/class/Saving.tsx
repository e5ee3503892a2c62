// Says where the work is.

import type { Seat } from "../../class/seat.ts";
import { say } from "../../course.ts";
import type { Book } from "../../work/book.ts";
import { storageFailed } from "../../work/storage.ts";

const HAS_OWN_ADVICE = ["too_much_text", "card_not_valid"];

/** The key of the words for why work is not reaching the teacher, or nothing. */
export function troubleOf(seat: Seat): string {
  return seat.unsent.find(({ trouble }) => trouble && trouble !== "too_fast")?.trouble ?? "";
}

export function ClassLamp({ seat, books }: { seat: Seat; books: Book[] }) {
  const state = troubleOf(seat) ? "not_saved" : seat.unsent.length ? "saving" : "saved";
  const words = {
    saved: "saved_with_teacher",
    saving: "saving",
    not_saved: storageFailed.value ? state : "saved_here",
  };
  return (
    <span id="saving" class={`lamp in-class ${state}`}>
      <span>
        {say(words[state])} {books.length === 1 && <HandInState seat={seat} book={books[0]} />}
      </span>
    </span>
  );
}

export function ClassBanners({ seat }: { seat: Seat }) {
  const unsent = troubleOf(seat), trouble = unsent || seat.trouble.value, title = seat.clash.value;
  const advice = !unsent || HAS_OWN_ADVICE.includes(unsent) ? "" : storageFailed.value ? "cannot_store" : "sent_later";
  return (
    <>
      {trouble && trouble !== "too_fast" && (
        <p id="class-trouble" class={`banner ${unsent ? "bad" : ""}`}>
          <span>{say(trouble)} {advice && say(advice)}</span>
        </p>
      )}
      {seat.isPageOld && (
        <p class="banner">
          <span>{say("page_is_old")}</span>
          <button type="button" class="button quiet" onClick={() => location.reload()}>{say("load_new_page")}</button>
        </p>
      )}
      {title && (
        <p id="clash" class="banner">
          <span>{say("clashed", { title })}</span>
          <button type="button" class="button quiet" onClick={() => seat.clash.value = ""}>{say("close")}</button>
        </p>
      )}
    </>
  );
}

/** Says nothing while there is no work to hand in. */
export function HandInState({ seat, book }: { seat: Seat; book: Book }) {
  if (!book.hasWork || !book.workshop.hasMarks) return null;
  const hasReceipt = book.workshop.name in seat.news.value.receipts;
  const state = seat.isHandedIn(book) ? "handed_in" : hasReceipt ? "changed_since" : "not_handed_in";
  return <small class="download-state">{say(state)}</small>;
}
