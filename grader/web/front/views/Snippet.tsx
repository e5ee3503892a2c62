import { useSignal } from "@preact/signals";
import { say, type Snippet, type Workshop } from "../course.ts";
import { Editor } from "../editor/Editor.tsx";
import { ask, explain } from "../python/client.ts";
import type { Ran } from "../python/protocol.ts";
import { Result, Waiting } from "./Output.tsx";
import { Html } from "./parts.tsx";

/** A piece of Python to read, change and run before the step that needs it. */
export function SnippetCard({ workshop, snippet, isOpen }: { workshop: Workshop; snippet: Snippet; isOpen: boolean }) {
  const code = useSignal(snippet.code), isBusy = useSignal(false), runs = useSignal(0);
  const ran = useSignal<Ran | null>(null), problem = useSignal(""), ranCode = useSignal("");
  const isStale = ranCode.value !== code.value;

  async function run() {
    if (isBusy.value) return;
    isBusy.value = true;
    const box = code.value;
    try {
      [ran.value, problem.value] = [
        await ask("run", { workshop: workshop.name, source: "", box, step: null }),
        "",
      ];
    } catch (error) {
      [ran.value, problem.value] = [null, explain(error)];
    }
    [isBusy.value, ranCode.value] = [false, box];
    runs.value++;
  }

  return (
    <details class="panel snippet" open={isOpen}>
      <summary>
        <h2>
          <span class="eyebrow">{say("new_python")}</span> {snippet.title}
        </h2>
      </summary>
      <Html html={snippet.html} />
      <Editor
        label={say("code_of", { title: snippet.title })}
        text={code.value}
        marks={isStale ? undefined : ran.value?.marks}
        onChange={(text) => code.value = text}
        onRun={run}
        onCheck={run}
      />
      <div class="row buttons">
        <button type="button" class="button" onClick={run}>▷ {say("run")}</button>
        <Waiting isBusy={isBusy.value} />
      </div>
      {/* A fault's heading links to its line, which is in view here. */}
      <div role="status" onClick={(event) => event.preventDefault()}>
        {ran.value && (
          <Result isStale={isStale}>
            <Html key={runs.value} class="ran" html={ran.value.html} />
          </Result>
        )}
        {problem.value && !isStale && <p class="card fault">{problem.value}</p>}
        {!runs.value && code.value === snippet.code && <pre class="expected">{snippet.output}</pre>}
      </div>
    </details>
  );
}
