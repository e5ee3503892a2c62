// Download, open a file, go back to an earlier version, sign out.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { dateAndTime, say } from "../course.ts";
import { ask, explain, pythonState } from "../python/client.ts";
import { go, HOME, link } from "../route.ts";
import type { Book, Version } from "../work/book.ts";
import { fileOf } from "../work/cells.ts";
import { download, openFile } from "../work/files.ts";
import { firstOpenPage, isBegun, record } from "../work/progress.ts";
import { signOut, student } from "../work/students.ts";
import { Signature } from "./Details.tsx";
import { Dialog, notice } from "./parts.tsx";
import { visits } from "./Workshop.tsx";

export function MyWork({ books, book, onClose }: { books: Book[]; book?: Book; onClose(): void }) {
  const status = useSignal("");

  async function open(input: HTMLInputElement) {
    const [file] = input.files!;
    if (!file) return;
    status.value = say(pythonState.value === "ready" ? "working" : "waiting_for_python");
    try {
      const { book: opened, remark } = await openFile(file, books), { cells, workshop } = opened;
      const request = { workshop: workshop.name, source: fileOf(cells), step: null, afresh: true };
      // The file is in by now, so a check that cannot finish must not look like a refusal.
      const said = await ask("check", request).then(({ states }) => record(opened, cells, states), explain);
      go(link(workshop, firstOpenPage(opened)));
      leave(`${remark} ${said ?? say("opened", { file: file.name })}`.trim());
    } catch (error) {
      [status.value, input.value] = [explain(error), ""];
    }
  }

  function leave(said = "") {
    visits.value++;
    notice.value = said;
    onClose();
  }

  return (
    <Dialog title={say("my_work", { name: student.value!.name })} onClose={onClose}>
      <p class="soft">{say("sign_out_help")}</p>
      <button type="button" id="sign-out" class="button" onClick={() => (leave(), go(HOME), signOut())}>
        {say("sign_out")}
      </button>
      <h3>{say("download")}</h3>
      <p class="soft">{say("download_help")}</p>
      <Signature />
      <div class="row downloads">
        {books.filter((each) => each === book || !book || isBegun(each)).map((each) => (
          <button
            type="button"
            key={each.workshop.name}
            class={`button ${each === book ? "primary" : ""}`}
            onClick={() => download(each)}
          >
            ↓ {each.workshop.title}
            {each.partner && <small>{say("with_partner", { name: each.partner.name })}</small>}
          </button>
        ))}
      </div>
      <h3>{say("open_file")}</h3>
      <p class="soft">{say("open_file_help")}</p>
      <label class="button">
        {say("choose_file")}
        <input id="file" class="unseen" type="file" onChange={(event) => open(event.currentTarget)} />
      </label>
      <p id="file-status" role="status">{status.value}</p>
      {book && <Versions book={book} onRestore={leave} />}
    </Dialog>
  );
}

function Versions({ book, onRestore }: { book: Book; onRestore(): void }) {
  const versions = useSignal<Version[] | null>(null);
  useEffect(() => void book.versions().then((found) => versions.value = found), [book]);
  return (
    <>
      <h3>{say("earlier")}</h3>
      {versions.value?.length === 0 && <p class="soft">{say("no_earlier")}</p>}
      <ul class="versions">
        {versions.value?.map(({ time, why, cells, layout }) => (
          <li key={time + why} class="row">
            <span>
              {dateAndTime(time)} <span class="soft">{say(`version_${why}`)}</span>
            </span>
            <button type="button" class="button quiet" onClick={() => (book.replace(cells, layout), onRestore())}>
              {say("restore")}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
