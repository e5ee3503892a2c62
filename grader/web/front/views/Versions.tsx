// The earlier versions of one workshop's work, and what restoring each would change.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { seat } from "../class/seat.ts";
import { dateAndTime, say } from "../course.ts";
import type { Book, Version } from "../work/book.ts";
import type { Cell } from "../work/cells.ts";
import { type Difference, differences } from "../work/differences.ts";
import { replaceWork } from "./Notice.tsx";

export function Versions({ book, onRestore }: { book: Book; onRestore(): void }) {
  const versions = useSignal<Version[] | null>(null), trouble = seat.value?.trouble.value;
  useEffect(() => void book.versions().then((found) => versions.value = found), [book]);
  return (
    <>
      <h3>{say("earlier")}</h3>
      {(trouble || versions.value?.length === 0) && <p class="soft">{say(trouble || "no_earlier")}</p>}
      <ul class="versions">
        {versions.value?.map((version, index, all) => (
          <li key={version.time + version.why}>
            <Row book={book} version={version} older={(all[index + 1] ?? book.workshop).cells} onRestore={onRestore} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Row({ book, version, older, onRestore }: { book: Book; version: Version; older: Cell[]; onRestore(): void }) {
  const { workshop } = book, { time, why, cells, layout, done } = version;
  const changes = differences(workshop, book.cells, cells), parts = changes.map(({ part }) => part).join(", ");
  // Many tries at one step all differ from the present work there, so each also shows a line that was new in it.
  const newLine = differences(workshop, older, cells)[0]?.added.findLast((line) => line.trim());

  function restore() {
    replaceWork(book, cells, layout, say("restored", { parts }));
    onRestore();
  }

  return (
    <details name="version">
      <summary>
        <strong>{dateAndTime(time)}</strong> · {say(`version_${why}`)}
        {done !== undefined && ` · ${say("progress", { done, steps: workshop.steps.length })}`}
        <span class="soft">{parts ? say("version_differs", { parts }) : say("version_same")}</span>
        {newLine && <span class="soft">{say("version_new")}</span>}
        {newLine && <code>{newLine}</code>}
      </summary>
      {parts && (
        <>
          <p>{say("restore_help")}</p>
          {changes.map((change) => <Change key={change.part} {...change} />)}
          <button type="button" class="button" onClick={restore}>{say("restore")}</button>
        </>
      )}
    </details>
  );
}

function Change({ part, removed, added }: Difference) {
  return (
    <>
      <h4>{part}</h4>
      <pre>
        {removed.map((line, index) => <del key={`-${index}`}>− {line}</del>)}
        {added.map((line, index) => <ins key={`+${index}`}>+ {line}</ins>)}
      </pre>
    </>
  );
}
