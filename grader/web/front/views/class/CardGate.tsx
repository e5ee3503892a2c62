// Asks for a card, before any work is shown and again after a long pause.

import { useEffect } from "preact/hooks";
import { leave, signInWith } from "../../class/cards.ts";
import { hasParted, namesOf, type Seat } from "../../class/seat.ts";
import { say } from "../../course.ts";
import { student } from "../../work/session.ts";
import { Logo, Title } from "../parts.tsx";
import { CodeForm } from "./CodeForm.tsx";

export function CardGate() {
  const cards = student.value?.cards;
  useEffect(() => document.getElementById("card")!.focus(), [cards]);
  return (
    <main class="gate">
      <Logo />
      <Title text={cards ? say("still_you", { name: namesOf(cards) }) : say("tagline")} />
      <p class="lead">{say(cards ? "still_you_card" : hasParted.value ? "parted" : "pitch")}</p>
      <div class="panel">
        <CodeForm id="card" label={say("card_code")} button={say("start")} onCode={signInWith} />
        <p class="soft">{say("card_help")}</p>
      </div>
      {cards && <button type="button" class="button" onClick={leave}>{say("someone_else")}</button>}
    </main>
  );
}

export function Fetching({ seat }: { seat: Seat }) {
  return (
    <main class="gate">
      <Logo />
      <p class="lead" role="status">{say(seat.trouble.value || "fetching")}</p>
      {seat.trouble.value && <button type="button" class="button" onClick={leave}>{say("sign_out")}</button>}
    </main>
  );
}
