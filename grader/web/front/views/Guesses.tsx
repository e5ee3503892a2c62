// The guesses outside the lesson: a verdict on a study, and the question after the last step.

import { useState } from "preact/hooks";
import { say } from "../course.ts";
import type { Book } from "../work/book.ts";
import { fileOf } from "../work/cells.ts";
import { verdictIn, withVerdict } from "../work/guesses.ts";
import { Html } from "./parts.tsx";

/** Shows nothing unless the function is a study. */
export function Verdict({ book, step, name }: { book: Book; step: number; name: string }) {
  const [believes, setBelieves] = useState<boolean | null>(null), [blamed, setBlamed] = useState("");
  const lines = book.workshop.studies[name], definition = new RegExp(`^def +${name}\\b`, "m");
  const index = book.cells.findLastIndex((cell) => cell.step === step && definition.test(cell.text));
  if (!lines || index < 0) return null;
  const given = verdictIn(fileOf(book.cells), name), cell = book.cells[index];

  function write(event: Event) {
    event.preventDefault();
    const verdict = believes ? say("guess_yes") : `${say("guess_no")} ${blamed}`;
    book.edit(index, { ...cell, text: withVerdict(cell.text, name, verdict) });
  }

  return (
    <section class="panel guess study">
      <h2>{say("guess_believe")}</h2>
      <p role="status">{given && say("guess_given", { verdict: given })}</p>
      {!given && (
        <form onSubmit={write}>
          <p class="soft">{say("guess_believe_help")}</p>
          <div class="row" role="radiogroup" aria-label={say("guess_believe")}>
            {[true, false].map((choice) => (
              <label key={choice} class="option">
                <input type="radio" name="believes" required onChange={() => setBelieves(choice)} />
                {say(choice ? "guess_believes" : "guess_doubts")}
              </label>
            ))}
          </div>
          {believes === false && (
            <fieldset>
              <legend>{say("guess_which_line")}</legend>
              {Object.entries(lines).map(([letter, line]) => (
                <label key={letter} class="option">
                  <input type="radio" name="blamed" value={letter} required onChange={() => setBlamed(letter)} />
                  <b>{letter}</b> <code>{line.replace(/^ {4}/, "")}</code>
                </label>
              ))}
            </fieldset>
          )}
          <button type="submit" class="button" disabled={believes === null || (!believes && !blamed)}>
            {say("guess_write")}
          </button>
        </form>
      )}
    </section>
  );
}

export function Afterwards({ book }: { book: Book }) {
  const question = book.workshop.afterwards, chosen = book.guesses.afterwards;
  if (!question) return null;
  const stateOf = (letter: string) =>
    !chosen ? "" : letter === question.right ? "right" : letter === chosen ? "wrong" : "";
  return (
    <section id="afterwards" class="panel guess">
      <h2>{say("guess_afterwards")}</h2>
      <Html class="asked" html={question.html} />
      {Object.entries(question.options).map(([letter, html]) => (
        <button
          key={letter}
          type="button"
          class={`option ${stateOf(letter)}`}
          aria-pressed={letter === chosen}
          aria-disabled={!!chosen}
          onClick={() => book.addGuesses({ afterwards: letter })}
        >
          <b>{letter}</b> <Html html={html} />
        </button>
      ))}
      <div role="status">
        {chosen && (
          <>
            <p>
              <b>{say(chosen === question.right ? "guess_right" : "guess_wrong", { letter: question.right })}</b>
            </p>
            <Html html={question.why} />
          </>
        )}
      </div>
      <p class="soft">{say("guess_no_marks")}</p>
    </section>
  );
}
