// The pages that the teacher has released to this student.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call } from "../../class/line.ts";
import type { Seat } from "../../class/seat.ts";
import { say } from "../../course.ts";
import { explain } from "../../python/client.ts";
import { Dialog } from "../parts.tsx";

export function Feedback({ seat }: { seat: Seat }) {
  const titles = seat.news.value.feedback, shown = useSignal("");
  if (!Object.keys(titles).length) return null;
  return (
    <section id="feedback" class="panel">
      <h2>{say("feedback")}</h2>
      <p class="row">
        {Object.entries(titles).map(([name, title]) => (
          <button
            type="button"
            key={name}
            class="button"
            onClick={() => shown.value = name}
          >
            {title}
          </button>
        ))}
      </p>
      {shown.value in titles && (
        <Dialog title={say("feedback")} onClose={() => shown.value = ""}>
          <FeedbackPage seat={seat} workshop={shown.value} />
        </Dialog>
      )}
    </section>
  );
}

/** It has no address that outlives the dialog, so neither Back nor the browser's history can show it again. */
function FeedbackPage({ seat, workshop }: { seat: Seat; workshop: string }) {
  const address = useSignal(""), problem = useSignal("");
  useEffect(() => {
    call<string>("GET", `feedback/${workshop}`, { keys: seat.keys }).then(
      (html) => address.value = URL.createObjectURL(new Blob([html], { type: "text/html" })),
      (error) => problem.value = explain(error),
    );
    return () => URL.revokeObjectURL(address.value);
  }, []);
  if (!address.value) return <p role="status">{problem.value || say("working")}</p>;
  // It may run no script. Its links to its own lines work only if it keeps its origin.
  return <iframe class="feedback-page" sandbox="allow-same-origin" title={say("feedback")} src={address.value} />;
}
