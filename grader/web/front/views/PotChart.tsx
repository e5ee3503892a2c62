// The pots of `five_folds` by water and height, with the line that examines the one in hand.

import { number, say } from "../course.ts";
import type { Moved, Pots } from "../python/protocol.ts";
import { Diamond, DragChart, type Handling, LEFT, RIGHT, Scale } from "./DragChart.tsx";

export function PotChart({ pots, hand, moved, onMove, onPick }: Handling & { pots: Pots; moved: Moved | null }) {
  const scale = new Scale(Math.min(...pots.water) - 10, Math.max(...pots.water) + 10, pots.top);
  const { x, y, within, least, most } = scale, [row] = hand.rows;
  const heightOf = (each: number) =>
    hand.rows.includes(each) ? within(pots.height[each] + hand.height - pots.height[row]) : pots.height[each];

  function roleOf(each: number): string {
    if (moved?.trained?.includes(each)) return "trains";
    return pots.folds[each] === pots.folds[row] ? "exam" : moved?.trained ? "unused" : "unknown";
  }

  const track = x(pots.water[row]), side = scale.side(pots.water[row]), line = moved?.line;
  const prediction = (
    <>
      {moved?.leaks && moved.before != null && <Diamond kind="was" x={track} y={y(within(moved.before))} />}
      {moved?.prediction != null && <Diamond kind="is" x={track} y={y(within(moved.prediction))} />}
      {moved?.prediction != null && (
        <text class="predicted" x={track + 14 * side} y={y(within(moved.prediction)) + 4 + 14 * side}>
          {number(moved.prediction)}
        </text>
      )}
    </>
  );
  return (
    <figure>
      <DragChart
        scale={scale}
        hand={hand}
        across={pots.water[row]}
        real={pots.height[row]}
        ticks={[80, 100, 120, 140, 160]}
        words={{ picture: say("drag_picture"), axis: say("water"), handle: say("drag_height", { pot: row + 1 }) }}
        isOut={moved?.sat === false}
        above={prediction}
        onMove={onMove}
      >
        {line && (
          <path
            class="fitted"
            clip-path="url(#plot)"
            d={`M${LEFT} ${y(line[0] * least + line[1])}L${RIGHT} ${y(line[0] * most + line[1])}`}
          />
        )}
        {pots.water.map((ml, each) =>
          each !== row && (
            <g
              key={each}
              class={`pot ${roleOf(each)}`}
              transform={`translate(${x(ml)} ${y(heightOf(each))})`}
              onClick={() => onPick(each)}
            >
              {roleOf(each) === "exam" ? <rect x="-8" y="-8" width="16" height="16" rx="3" /> : <circle r="8" />}
              <text y="3.5">{each + 1}</text>
            </g>
          )
        )}
        {moved?.prediction != null && (
          <path class="miss" d={`M${track} ${y(hand.height)}V${y(within(moved.prediction))}`} />
        )}
      </DragChart>
      <figcaption>
        {["exam", "trains", "unused", "prediction"].map((kind) => (
          <span key={kind} class={`key ${kind}`}>{say(`key_${kind}`)}</span>
        ))}
      </figcaption>
    </figure>
  );
}
