// Asks who is at the computer, before any work is shown.

import { useSignal } from "@preact/signals";
import { dateAndTime, say } from "../course.ts";
import { isName } from "../work/names.ts";
import { type Details, signOut, type Student, student } from "../work/session.ts";
import { candidates, describe, isTaken, namesakes, signIn, signUp, tidyDetails } from "../work/students.ts";
import { DetailsFields } from "./Details.tsx";
import { tell } from "./Notice.tsx";
import { Logo, Title } from "./parts.tsx";

export function Gate() {
  const typed = useSignal<Details>({ name: "", number: "", className: "" });
  const problem = useSignal(""), known = useSignal<Student[]>([]);

  async function submit(event: Event) {
    event.preventDefault();
    const details = tidyDetails(typed.value);
    if (!isName(details.name)) return void (problem.value = say("name_needed"));
    const alike = await namesakes(details.name);
    [problem.value, known.value] = ["", candidates(details, alike)];
    if (known.value.length) return;
    await signUp(details);
    // After a slip in the number, a student would think that her work was lost.
    if (alike.length) tell(say("other_number", { number: details.number }));
  }

  function continueAs(other: Student) {
    const details = tidyDetails(typed.value);
    signIn({ ...other, number: other.number || details.number, className: details.className || other.className });
  }

  async function beSomeoneElse() {
    const details = tidyDetails(typed.value);
    if (!await isTaken(details)) return signUp(details);
    [problem.value, known.value] = [say("name_taken"), []];
    document.getElementById("name")!.focus();
  }

  return (
    <main class="gate">
      <Logo />
      <Title text={say("tagline")} />
      <p class="lead">{say("pitch")}</p>
      <form class="panel" onSubmit={submit} onInput={() => known.value = []}>
        <DetailsFields typed={typed} nameId="name" />
        <p id="name-help" class="soft">{say("name_help")}</p>
        <button type="submit" class="button primary">{say("start")}</button>
        <p role="alert">{known.value.length ? say("name_known") : problem.value}</p>
        {known.value.length > 0 && (
          <div
            class="choices"
            ref={(choices) => choices?.scrollIntoView({ block: "nearest" })}
          >
            {known.value.map((other) => (
              <button
                type="button"
                key={other.key}
                class="button"
                onClick={() => continueAs(other)}
              >
                {say("continue_as", { name: describe(other) })}
                <small>{say("last_here", { time: dateAndTime(other.lastHere) })}</small>
              </button>
            ))}
            <button type="button" class="button" onClick={beSomeoneElse}>{say("someone_else")}</button>
          </div>
        )}
      </form>
    </main>
  );
}

export function StillYou() {
  const me = student.value!, name = describe(me);
  return (
    <main class="gate">
      <Logo />
      <Title text={say("still_you", { name })} />
      <p class="lead">{say("still_you_help")}</p>
      <div class="choices">
        <button type="button" class="button" onClick={() => signIn(me)}>{say("continue_as", { name })}</button>
        <button type="button" class="button" onClick={signOut}>{say("someone_else")}</button>
      </div>
    </main>
  );
}
