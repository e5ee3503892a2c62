// The buttons of a bench, and what came of pressing them.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { say } from "../course.ts";
import { soughtLine } from "../editor/Editor.tsx";
import { isRunning, pythonState, stop } from "../python/client.ts";
import { go, link } from "../route.ts";
import type { Book } from "../work/book.ts";
import { firstLines } from "../work/cells.ts";
import { hasChangedSinceCheck } from "../work/progress.ts";
import type { Bench } from "./bench.ts";
import { Html } from "./parts.tsx";

export function Buttons({ bench }: { bench: Bench }) {
  return (
    <div class="row buttons">
      <button type="button" id="run" class="button" onClick={bench.run}>
        ▷ {say("run")} <kbd>⇧ Enter</kbd>
      </button>
      {bench.step && (
        <button type="button" id="check" class="button primary" onClick={bench.check}>
          {say("check")} <kbd>Ctrl Enter</kbd>
        </button>
      )}
      {/* Code that was started on another step can be stopped here too. */}
      <Waiting isBusy={bench.isBusy.value || (isRunning.value && pythonState.value === "ready")} />
    </div>
  );
}

export function Waiting({ isBusy }: { isBusy: boolean }) {
  const isReady = pythonState.value === "ready";
  return (
    <span class="waiting-note" role="status">
      {isBusy && <span class="lamp loading">{say(isReady ? "working" : "waiting_for_python")}</span>}
      {isBusy && <button type="button" class="button quiet" onClick={stop}>{say("stop")}</button>}
    </span>
  );
}

interface ResultProps {
  isStale: boolean;
  onCheck?(): void;
  children: ComponentChildren;
}

/** All that Python says of some code is shown in one of these, which greys it when that code changes. */
export function Result({ isStale, onCheck, children }: ResultProps) {
  return (
    <div class={isStale ? "stale" : ""}>
      {isStale && (
        <p class="row stale-note" role="status">
          <strong>{say("stale")}</strong>
          {onCheck && <button type="button" class="button" onClick={onCheck}>{say("check_again")}</button>}
        </p>
      )}
      <div class="said">{children}</div>
    </div>
  );
}

/** Names the steps that leak, other than step `except`, so that no other fault can push a leak out of sight. */
export function Leaks({ book, except }: { book: Book; except?: number }) {
  const states = book.work.value.checked?.steps ?? [], isStale = hasChangedSinceCheck(book);
  const steps = states.flatMap(({ leaks }, index) => leaks && index + 1 !== except ? [index + 1] : []);
  if (!steps.length) return null;
  return (
    <p class={`leak-list ${isStale ? "old" : ""}`}>
      <strong>{say(isStale ? "leaked_in" : "leaks_in")}</strong>
      {steps.map((step) => <a key={step} href={link(book.workshop, step)}>{say("step", { step })}</a>)}
    </p>
  );
}

export function Pictures({ html }: { html?: string }) {
  if (!html) return null;
  return (
    <section class="panel pictures">
      <h2>{say("pictures")}</h2>
      <Html html={html} />
    </section>
  );
}

/** `children` are the check's feedback. */
export function Output({ bench, children }: { bench: Bench; children?: ComponentChildren }) {
  const top = useRef<HTMLHeadingElement>(null), { book, requests } = bench;
  const ran = bench.ran.value, problem = bench.problem.value;
  useEffect(() => {
    if (requests.value) top.current!.scrollIntoView({ block: "nearest" });
  }, [requests.value]);

  /** The feedback links to lines and to steps. */
  function follow(event: MouseEvent) {
    const found = (event.target as Element).closest("a")?.getAttribute("href")?.match(/^#(line|step)-(\d+)$/);
    if (!found) return;
    event.preventDefault();
    const number = Number(found[2]);
    if (found[1] === "step") return go(link(book.workshop, number));
    const cell = book.cells[firstLines(book.cells).findLastIndex((first) => first <= number)];
    if (cell?.step) go(link(book.workshop, cell.step));
    if (cell?.kind !== "written" && cell?.kind !== "gap") soughtLine.value = number;
  }

  return (
    <section
      id="result"
      class="output"
      aria-busy={bench.isBusy.value}
      data-requests={requests.value}
      onClick={follow}
    >
      <h2 ref={top} class="unseen">{say("result")}</h2>
      <div role="status">
        {problem && !bench.isStale(problem) && <p class="card fault">{problem.text}</p>}
        {ran && !problem && (
          <Result isStale={bench.isStale(ran)}>
            <Html key={requests.value} class="ran" html={ran.html} />
          </Result>
        )}
      </div>
      {children}
    </section>
  );
}
