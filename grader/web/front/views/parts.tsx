// Small things that several views use.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../course.ts";
import type { Book } from "../work/book.ts";

/** HTML from our own templates, which escape whatever a student wrote. */
export function Html({ html, class: kind }: { html: string; class?: string }) {
  // deno-lint-ignore react-no-danger
  return <div class={kind} dangerouslySetInnerHTML={{ __html: html }} />;
}

/** Says nothing while there is no work to hand in. */
export function DownloadState({ books }: { books: Book[] }) {
  if (!books.some((book) => book.hasWork && book.workshop.hasMarks)) return null;
  const state = books.some((book) => book.needsDownload) ? "not_downloaded" : "downloaded";
  return <small class={`download-state ${state}`}>{say(state)}</small>;
}

/** It takes the focus, so that a keyboard or a screen reader starts each page at its top. */
export function Title({ text, above }: { text: string; above?: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = `${text} · Beş Kat`;
    heading.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [text]);
  return <h1 ref={heading} tabIndex={-1}>{above && <small>{`${above} `}</small>}{text}</h1>;
}

export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} class="sheet" aria-labelledby="dialog-title" onClose={onClose}>
      <div class="sheet-top">
        <h2 id="dialog-title">{title}</h2>
        <button type="button" class="button quiet" onClick={() => dialog.current!.close()}>{say("close")}</button>
      </div>
      {children}
    </dialog>
  );
}

/** Five rounds of five folds, in each of which one sits the exam. */
export function Logo() {
  const five = [0, 1, 2, 3, 4];
  return (
    <svg class="logo" viewBox="0 0 29 29" aria-hidden="true">
      {five.flatMap((round) =>
        five.map((fold) => (
          <rect
            key={`${round}${fold}`}
            x={6 * fold}
            y={6 * round}
            width="5"
            height="5"
            rx="1.2"
            class={round === fold ? "exam" : ""}
          />
        ))
      )}
    </svg>
  );
}
