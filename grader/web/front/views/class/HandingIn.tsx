import { useSignal } from "@preact/signals";
import { namesOf, type Seat } from "../../class/seat.ts";
import { dateAndTime, say } from "../../course.ts";
import { explain } from "../../python/client.ts";
import type { Book } from "../../work/book.ts";

export function HandingIn({ seat, book }: { seat: Seat; book: Book }) {
  const problem = useSignal(""), isAsking = useSignal(false), receipt = seat.news.value.receipts[book.workshop.name];
  const due = seat.news.value.due[book.workshop.name];

  async function handIn() {
    [problem.value, isAsking.value] = ["", true];
    await seat.handIn(book).catch((error) => problem.value = `${say("hand_in_failed")} ${explain(error)}`);
    isAsking.value = false;
  }

  return (
    <>
      <p>
        {say("handed_in_for")} <strong>{namesOf(seat.cards)}</strong>
      </p>
      {due && <p id="due">{say(receipt?.time > due ? "due_and_late" : "due", { time: dateAndTime(due) })}</p>}
      <p class="soft">{say("hand_in_help")}</p>
      <button type="button" id="send-in" class="button primary" disabled={isAsking.value} onClick={handIn}>
        {say("hand_in")}
      </button>
      <p role="alert" class="warning">{problem.value}</p>
      <div role="status">
        {receipt && (
          <p id="receipt" class="receipt">
            <strong>{say(`receipt_${receipt.why}`, { time: dateAndTime(receipt.time) })}</strong> {say("receipt")}{" "}
            <code>{receipt.id}</code> {!seat.isHandedIn(book) && say("receipt_is_older")}
          </p>
        )}
      </div>
    </>
  );
}
