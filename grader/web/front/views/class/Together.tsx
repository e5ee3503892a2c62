// In "my work": signing out, and taking a partner.

import { addPartner, leave } from "../../class/cards.ts";
import { namesOf, type Seat } from "../../class/seat.ts";
import { say } from "../../course.ts";
import { student } from "../../work/session.ts";
import { storageFailed } from "../../work/storage.ts";
import { tell } from "../Notice.tsx";
import { CodeForm } from "./CodeForm.tsx";
import { troubleOf } from "./Saving.tsx";

export function Together({ seat }: { seat: Seat }) {
  const hasUnsent = !!troubleOf(seat);

  async function pair(typed: string) {
    await addPartner(typed);
    tell(say("paired", { names: namesOf(student.value!.cards!) }));
  }

  return (
    <>
      {hasUnsent && <p class="warning">{say(storageFailed.value ? "cannot_store" : "unsent_warning")}</p>}
      <button type="button" id="sign-out" class="button" onClick={leave}>
        {say(hasUnsent ? "sign_out_unsent" : "sign_out")}
      </button>
      <h3>{say("together")}</h3>
      <p class="soft">{say(seat.cards.length > 1 ? "together_now" : "together_help")}</p>
      {seat.cards.length === 1 && (
        <CodeForm id="partner-card" label={say("partner_code")} button={say("together_start")} onCode={pair} />
      )}
    </>
  );
}
