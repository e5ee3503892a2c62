// Drag a row's height, and watch the student's own code. What each move means is said by web/inside/experiment.py.

import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { number, say } from "../course.ts";
import { ask, explain } from "../python/client.ts";
import type { Moved, Offer, Pots, Start, StudyMoved, StudyTable } from "../python/protocol.ts";
import { fileOf } from "../work/cells.ts";
import type { Bench } from "./bench.ts";
import type { Hand } from "./DragChart.tsx";
import { PotChart } from "./PotChart.tsx";
import { StudyChart } from "./StudyChart.tsx";

interface Props {
  bench: Bench;
  step: number;
  isProjected?: boolean; // Then no finding stands above it.
}

export function Experiment({ offers, ...props }: Props & { offers: Offer[] }) {
  const chosen = useSignal(0), offer = offers[chosen.value];
  return (
    <section id="experiment" class="panel experiment">
      <div class="row">
        {!props.isProjected && <h2>{say(offers[0].leak ? "drag_second_title" : "drag_title")}</h2>}
        {offers.length > 1 && (
          <div class="switch" role="group" aria-label={say("drag_function")}>
            {offers.map((each, index) => (
              <button
                type="button"
                key={index}
                aria-pressed={each === offer}
                onClick={() => chosen.value = index}
              >
                {each.function}
              </button>
            ))}
          </div>
        )}
      </div>
      <Trial key={offer.function} offer={offer} isAlone={offers.length === 1} {...props} />
    </section>
  );
}

/** It begins where the step's last experiment did, so that the code before and after a fix can be compared. */
function Trial({ bench, step, isProjected, offer, isAlone }: Props & { offer: Offer; isAlone: boolean }) {
  const table = useSignal<Pots | StudyTable | null>(null), hand = useSignal<Hand | null>(null);
  const moved = useSignal<Moved | StudyMoved | null>(null);
  const problem = useSignal(""), isAsking = useRef(false), shownFor = useSignal<Hand | null>(null);
  const { book } = bench, earlier = useMemo(() => book.work.value.drags?.[step], []);
  const name = isAlone && !offer.leak && earlier ? earlier.function : offer.function;
  const subject = { workshop: book.workshop.name, source: fileOf(book.cells), function: name };

  function remember({ table, rows, towards, top }: Start) {
    const drag = { function: name, start: { table, rows, towards, top } };
    if (offer.leak) book.note(({ drags }) => ({ drags: { ...drags, [step]: drag } }));
  }

  /** Python is asked about the newest position only, however quickly the pot moves. */
  async function move(to: Hand) {
    if (to.rows[0] !== hand.value?.rows[0]) moved.value = null;
    hand.value = to;
    if (isAsking.current) return;
    isAsking.current = true;
    try {
      while (shownFor.value !== hand.value) {
        const asked: Hand = hand.value;
        const answer = await ask("move", { ...subject, table: table.value!.table, ...asked });
        if (asked.rows[0] === hand.value.rows[0]) [moved.value, shownFor.value, problem.value] = [answer, asked, ""];
      }
    } catch (error) {
      [moved.value, problem.value] = [null, explain(error)];
    }
    isAsking.current = false;
  }

  useEffect(() => {
    ask("begin", { ...subject, suspect: offer.leak?.row ?? null, earlier: earlier?.start ?? null }).then((start) => {
      if ("refusal" in start) return void (problem.value = start.refusal);
      table.value = start;
      remember(start);
      return move({ rows: start.rows, height: start.height[start.rows[0]] });
    }, (error) => problem.value = explain(error));
    return () => bench.light(null);
  }, []);

  const isLit = !!moved.value?.leaks;
  useEffect(() => bench.light(isLit ? offer.leak?.line ?? null : null), [isLit]);

  if (!table.value || !hand.value) return <p class="soft">{problem.value || say("working")}</p>;
  const start = table.value, [row] = hand.value.rows, isStudy = "exams" in start;
  const answer = moved.value && "answer" in moved.value ? moved.value.answer : null;
  const handling = { hand: hand.value, onMove: move, onPick: pick };

  function pick(other: number) {
    const picked = other === start.rows[0] ? start : { ...start, rows: [other], towards: null };
    remember(picked);
    move({ rows: picked.rows, height: start.height[other] });
  }

  return (
    <>
      <p class="soft">{instructions(start, hand.value, offer, !!earlier, !!isProjected)}</p>
      {isStudy && <p class="rule">{start.rule} {start.follower}</p>}
      <div class={isStudy ? "stage of-study" : "stage"}>
        {isStudy
          ? <StudyChart table={start} moved={moved.value as StudyMoved | null} {...handling} />
          : <PotChart pots={start} moved={moved.value as Moved | null} {...handling} />}
        <div class="readout">
          <p id="effect" class={`effect ${isLit ? "leaks" : ""}`} role="status" data-height={shownFor.value?.height}>
            {problem.value || moved.value?.sentence}
          </p>
          {offer.leak?.line && (
            <p class={`guilty ${isLit ? "lit" : ""}`}>
              <a href={`#line-${offer.leak.line}`}>{say("drag_line", { line: offer.leak.line })}</a>
              <code>{offer.leak.source}</code>
            </p>
          )}
          <p class="returned">
            {answer != null && (
              <>
                {say("drag_answer", { function: name })}{" "}
                <strong>{typeof answer === "number" ? number(answer) : answer}</strong>
              </>
            )}
          </p>
          <label>
            {say(isStudy ? "study_pick" : "drag_pot")}{" "}
            <select value={row} onChange={(event) => pick(Number(event.currentTarget.value))}>
              {start.height.map((_, each) => (
                <option key={each} value={each}>{isStudy ? start.names[each] : each + 1}</option>
              ))}
            </select>
          </label>
        </div>
      </div>
    </>
  );
}

function instructions(
  start: Pots | StudyTable,
  { rows }: Hand,
  offer: Offer,
  hadLeak: boolean,
  isProjected: boolean,
): string {
  const [row] = rows, towards = row === start.rows[0] ? start.towards : null;
  const direction = towards === null ? "help" : towards > start.height[row] ? "up" : "down";
  const words = "exams" in start ? "study" : "drag";
  return [
    offer.leak && !isProjected && say(`${words}_second`),
    !offer.leak && hadLeak && row === start.rows[0] && say(`${words}_same`),
    say(`${words}_${direction}`, { pot: row + 1 }),
    rows.length > 1 && say("drag_together"),
    start.table > 0 && say("drag_other_table"),
    offer.leak && start.towards === null && say("drag_hidden"),
  ].filter(Boolean).join(" ");
}
