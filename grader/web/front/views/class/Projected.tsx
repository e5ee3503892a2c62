// One leak on the classroom's projector. It shows code without comments, since they may name its writer.

import { useEffect, useMemo } from "preact/hooks";
import { course, type Projection, say } from "../../course.ts";
import { Book, type Work } from "../../work/book.ts";
import type { Keeper } from "../../work/keeper.ts";
import { Bench } from "../bench.ts";
import { Experiment } from "../Experiment.tsx";
import { Title } from "../parts.tsx";

const KEEPS_NOTHING: Keeper = {
  read: () => Promise.resolve(undefined),
  update: (change: () => Work) => Promise.resolve(change()),
  keep() {},
  versions: () => Promise.resolve([]),
  watch() {},
};

export function Projected({ workshop: name, step, source }: Projection) {
  const workshop = course.workshops.find((each) => each.name === name)!;
  const bench = useMemo(() => {
    const book = new Book(KEEPS_NOTHING, workshop);
    book.replace([{ kind: "code", step, question: "", text: source, answer: "" }]);
    return new Bench(book, step);
  }, []);
  useEffect(bench.check, []);
  const checked = bench.checked.value, offers = checked?.experiments.filter(({ leak }) => leak) ?? [];
  const lit = bench.marks.value.find(({ kind }) => kind === "lit")?.line;
  return (
    <main class="projected">
      <Title above={say("projected")} text={`${say("step", { step })}: ${workshop.steps[step - 1].title}`} />
      {!offers.length && <p role="status">{bench.problem.value?.text ?? say(checked ? "no_leak_here" : "working")}</p>}
      {offers.length > 0 && (
        <div class="side-by-side">
          <pre class="panel">
            {functionAround(source, offers[0].leak!.line).map(({ line, text }) => (
              <span key={line} class={line === lit ? "lit" : ""}>{text}</span>
            ))}
          </pre>
          <Experiment bench={bench} step={step} offers={offers.slice(0, 1).map(withoutComment)} isProjected />
        </div>
      )}
    </main>
  );
}

const bare = (line: string) => line.split("#")[0].trimEnd();

function withoutComment<T extends { leak: { source: string } | null }>(offer: T): T {
  return { ...offer, leak: { ...offer.leak, source: bare(offer.leak!.source) } };
}

function functionAround(source: string, line: number | null): { line: number; text: string }[] {
  const withoutNotes = source.replace(/("""|''')[^]*?\1/g, (note) => note.replace(/[^\n]/g, ""));
  const lines = withoutNotes.split("\n").map((text, index) => ({ line: index + 1, text: bare(text) }));
  const tops = lines.filter(({ text }) => /^\w/.test(text)).map((top) => top.line);
  const first = tops.findLast((top) => top <= (line ?? 0)) ?? Infinity;
  const next = tops.find((top) => top > first) ?? Infinity;
  return lines.filter((each) => each.text && each.line >= first && each.line < next);
}
