// Download, open a file, go back to an earlier version, sign out.

import { useSignal } from "@preact/signals";
import { seat } from "../class/seat.ts";
import { say } from "../course.ts";
import { ask, explain, pythonState } from "../python/client.ts";
import { go, link } from "../route.ts";
import type { Book } from "../work/book.ts";
import { fileOf } from "../work/cells.ts";
import { download, openFile } from "../work/files.ts";
import { firstOpenPage, record } from "../work/progress.ts";
import { signOut } from "../work/session.ts";
import { notDownloaded, shelf } from "../work/shelf.ts";
import { Together } from "./class/Together.tsx";
import { Signature } from "./Details.tsx";
import { downloadReminder, tell, visits } from "./Notice.tsx";
import { Dialog, DownloadState } from "./parts.tsx";
import { Versions } from "./Versions.tsx";

export function MyWork({ name, books, book, onClose }: { name: string; books: Book[]; book?: Book; onClose(): void }) {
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
      if (shelf.value !== books) return; // Another student is here by now.
      go(link(workshop, firstOpenPage(opened)));
      visits.value++;
      tell(`${remark} ${said ?? say("opened", { file: file.name })}`.trim());
      onClose();
    } catch (error) {
      [status.value, input.value] = [explain(error), ""];
    }
  }

  return (
    <Dialog title={say("my_work", { name })} onClose={onClose}>
      <p class="soft">{say("sign_out_help")}</p>
      {seat.value ? <Together seat={seat.value} /> : <SignOut />}
      <h3>{say("download")}</h3>
      <p class="soft">{say(seat.value ? "download_help_in_class" : "download_help")}</p>
      {!seat.value && <Signature />}
      <div class="row downloads">
        {books.filter((each) => each === book || !book || each.hasWork).map((each) => (
          <button
            type="button"
            key={each.workshop.name}
            class={`button ${each === book ? "primary" : ""}`}
            onClick={() => download(each)}
          >
            ↓ {each.workshop.title}
            {each.partner && <small>{say("with_partner", { name: each.partner.name })}</small>}
            {!seat.value && <DownloadState books={[each]} />}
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
      {book && <Versions book={book} onRestore={onClose} />}
    </Dialog>
  );
}

function SignOut() {
  const isAllDownloaded = !notDownloaded().length;
  return (
    <>
      {!isAllDownloaded && <p class="warning">{downloadReminder()}</p>}
      <button type="button" id="sign-out" class="button" onClick={signOut}>
        {say(isAllDownloaded ? "sign_out" : "sign_out_anyway")}
      </button>
    </>
  );
}
