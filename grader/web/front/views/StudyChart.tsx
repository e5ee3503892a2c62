// A study's rows, each with its height and its prediction. A prediction that has moved leaves a trail.

import { say } from "../course.ts";
import type { StudyMoved, StudyTable } from "../python/protocol.ts";
import { Diamond, DragChart, type Handling, Scale } from "./DragChart.tsx";

interface Props extends Handling {
  table: StudyTable;
  moved: StudyMoved | null;
}

export function StudyChart({ table, hand, moved, onMove, onPick }: Props) {
  const places = [...table.across, ...table.ticks], least = Math.min(...places), most = Math.max(...places);
  const margin = (most - least) / 25, scale = new Scale(least - margin, most + margin, table.top);
  const x = (each: number) => scale.x(table.across[each]), y = (cm: number) => scale.y(scale.within(cm));
  const [row] = hand.rows, exam = table.exams[row];
  const others = table.height.map((_, each) => each).filter((each) => !exam.includes(each));

  function height(each: number) {
    return each !== row && (
      <g
        key={each}
        class="pot"
        transform={`translate(${x(each)} ${y(table.height[each])})`}
        onClick={() => onPick(each)}
      >
        <circle class="reach" r="8" />
        {exam.includes(each)
          ? <rect class="exam" x="-4" y="-4" width="8" height="8" />
          : <circle class="trains" r="3" />}
      </g>
    );
  }

  function prediction(each: number) {
    const before = table.before[each], after = moved?.predictions[each] ?? null;
    const kind = moved?.leaked.includes(each) ? "leaked" : exam.includes(each) ? "still" : "free";
    const hasMoved = moved?.moved.includes(each) && before !== null;
    return (
      <g key={each} class={`forecast ${kind}`}>
        {hasMoved && after !== null && <path class="trail" d={`M${x(each)} ${y(before)}V${y(after)}`} />}
        {hasMoved && kind === "leaked" && <Diamond kind="was" x={x(each)} y={y(before)} size={4} />}
        {after !== null && <Diamond kind="is" x={x(each)} y={y(after)} size={kind === "free" ? 4.5 : 6.5} />}
      </g>
    );
  }

  const keys = (...kinds: string[]) =>
    kinds.map((kind) => <span key={kind} class={`key ${kind}`}>{say(`key_${kind}`)}</span>);
  return (
    <figure>
      <DragChart
        scale={scale}
        hand={hand}
        across={table.across[row]}
        real={table.height[row]}
        lowest={table.lowest}
        ticks={table.ticks}
        words={{
          picture: say("study_picture"),
          axis: table.axis,
          handle: say("study_height", { row: table.names[row] }),
        }}
        above={exam.map(prediction)}
        onMove={onMove}
      >
        {others.map(prediction)}
        {[...others, ...exam].map(height)}
      </DragChart>
      <figcaption>
        <div>{say("key_predictions")} {keys("held", "leaked", "free")}</div>
        <div>{say("key_heights")} {keys("same_exam", "other_rows")}</div>
      </figcaption>
    </figure>
  );
}
