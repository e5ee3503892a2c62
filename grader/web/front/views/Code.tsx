// The editors of a page, and its written answers.

import { useEffect, useRef } from "preact/hooks";
import { type Question, say } from "../course.ts";
import { Editor } from "../editor/Editor.tsx";
import type { Book } from "../work/book.ts";
import { answerCell, type Cell, firstLines } from "../work/cells.ts";
import type { Bench } from "./bench.ts";
import { Html } from "./parts.tsx";

export function Cells({ bench, title, shows }: { bench: Bench; title: string; shows(cell: Cell): boolean }) {
  const { book } = bench, lines = firstLines(book.cells);
  return (
    <>
      {book.cells.map((cell, index) =>
        shows(cell) && (
          <Editor
            key={index}
            label={say("code_of", { title })}
            text={cell.text}
            firstLine={lines[index]}
            marks={bench.marks.value}
            showsFirstLine
            foldsTasks={cell.kind === "code" || index === 0}
            onChange={(text) => book.edit(index, { ...cell, text })}
            onRun={bench.run}
            onCheck={bench.check}
          />
        )
      )}
    </>
  );
}

export function Box({ bench }: { bench: Bench }) {
  return (
    <Editor
      label={say("box")}
      hint={say("box_placeholder")}
      text={bench.box}
      firstLine={firstLines(bench.book.cells).at(-1)! + 1} // web/inside/running.py puts a line before the box
      marks={bench.marks.value}
      onChange={(text) => bench.box = text}
      onRun={bench.run}
      onCheck={bench.check}
    />
  );
}

export function RestOfFile({ bench }: { bench: Bench }) {
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const { cells } = bench.book, lines = firstLines(cells);
    const kindAt = (line: number) => cells[lines.findLastIndex((first) => first <= line)]?.kind;
    if (bench.marks.value.some(({ line }) => kindAt(line) === "rest")) details.current!.open = true;
  }, [bench.marks.value]);
  return (
    <details ref={details} class="drawer rest">
      <summary>{say("rest")}</summary>
      <p class="soft">{say("rest_help")}</p>
      <Cells bench={bench} title={say("rest")} shows={({ kind }) => kind === "rest"} />
    </details>
  );
}

export function answerTo(book: Book, { name }: Question): string {
  return book.cells.findLast((cell) => cell.question === name)?.answer ?? "";
}

export function Answer({ book, question }: { book: Book; question: Question }) {
  const { name } = question, index = book.cells.findLastIndex((cell) => cell.question === name);
  return (
    <section class="panel answer">
      <h2>
        <label for={`answer-${name}`}>{question.title}</label>
      </h2>
      <div id={`question-${name}`}>
        <Html html={question.html} />
      </div>
      <textarea
        id={`answer-${name}`}
        rows={4}
        aria-describedby={`question-${name}`}
        disabled={index < 0}
        value={answerTo(book, question)}
        onInput={(event) => book.edit(index, answerCell(book.workshop, name, event.currentTarget.value))}
      />
      <p class="soft">{say("answer_help")}</p>
    </section>
  );
}
