// The frame of a drag experiment's picture. The row in hand is a slider, for a mouse, a finger or the arrow keys.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { number, say } from "../course.ts";

export interface Hand {
  rows: number[];
  height: number; // of the first of them
}

export interface Handling {
  hand: Hand;
  onMove(hand: Hand): void;
  onPick(row: number): void;
}

interface Props extends Omit<Handling, "onPick"> {
  scale: Scale;
  across: number; // where the row in hand stands on the x axis
  real: number; // its real height
  lowest?: number;
  ticks: number[];
  words: { picture: string; axis: string; handle: string };
  isOut?: boolean; // It sits no exam.
  children: ComponentChildren; // drawn under the handle
  above: ComponentChildren;
}

export const LEFT = 40, RIGHT = 390;
const WIDTH = 400, HEIGHT = 330, TOP = 22, BOTTOM = 286;
const KEYS: Record<string, number> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 10,
  PageDown: -10,
  End: Infinity,
  Home: -Infinity,
};

/** From the table's values to places in the picture. */
export class Scale {
  constructor(readonly least: number, readonly most: number, readonly top: number) {}

  x = (value: number): number => LEFT + (value - this.least) / (this.most - this.least) * (RIGHT - LEFT);
  y = (cm: number): number => BOTTOM - cm / this.top * (BOTTOM - TOP);
  within = (cm: number): number => Math.min(Math.max(cm, 0), this.top);
  /** 1 if a label has more room to the right of this value, or else -1. */
  side = (value: number): number => this.x(value) > WIDTH / 2 ? -1 : 1;
}

export function DragChart({ scale, hand, across, real, lowest = 0, words, onMove, ...props }: Props) {
  const svg = useRef<SVGSVGElement>(null), { x, y, top } = scale, track = x(across), side = scale.side(across);

  /** The steps of half a cm count from the real height, so that it can be reached again. */
  function setHeight(cm: number) {
    const stepped = Number((real + Math.round((cm - real) * 2) / 2).toFixed(6));
    const height = Math.max(scale.within(stepped), lowest);
    if (height !== hand.height) onMove({ ...hand, height });
  }

  function drag(event: PointerEvent) {
    if (!(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.current!.getScreenCTM()!.inverse());
    setHeight((BOTTOM - at.y) / (BOTTOM - TOP) * top);
  }

  function press(event: KeyboardEvent) {
    if (!KEYS[event.key]) return;
    event.preventDefault();
    setHeight(hand.height + KEYS[event.key]);
  }

  return (
    <svg ref={svg} class="pots" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="group" aria-label={words.picture}>
      <g aria-hidden="true">
        <clipPath id="plot">
          <rect x={LEFT} y={TOP} width={RIGHT - LEFT} height={BOTTOM - TOP} />
        </clipPath>
        {[0, 1, 2, 3, 4, 5].map((n) => n * top / 5).map((cm) => (
          <g key={cm}>
            <path class="grid" d={`M${LEFT} ${y(cm)}H${RIGHT}`} />
            <text x={LEFT - 6} y={y(cm) + 4} text-anchor="end">{cm}</text>
          </g>
        ))}
        {props.ticks.map((value) => <text key={value} x={x(value)} y={BOTTOM + 20}>{number(value)}</text>)}
        <text x={(LEFT + RIGHT) / 2} y={HEIGHT - 5}>{words.axis}</text>
        <text x="2" y="11" text-anchor="start">{say("height")}</text>
        <path class="track" d={`M${track} ${TOP}V${BOTTOM}`} />
        {props.children}
      </g>
      <g
        class={`handle ${props.isOut ? "out" : ""}`}
        transform={`translate(${track} ${y(hand.height)})`}
        role="slider"
        tabindex={0}
        aria-label={words.handle}
        aria-orientation="vertical"
        aria-valuemin={lowest}
        aria-valuemax={top}
        aria-valuenow={hand.height}
        aria-valuetext={`${number(hand.height)} cm`}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={drag}
        onTouchStart={(event) => event.preventDefault()} // or the page would scroll
        onKeyDown={press}
      >
        <circle class="reach" r="27" />
        <path class="arrows" d="M-5 -16l5 -5l5 5M-5 16l5 5l5 -5" />
        <rect x="-12" y="-12" width="24" height="24" rx="5" />
        <text y="5">{hand.rows[0] + 1}</text>
      </g>
      <g aria-hidden="true" class="labels" text-anchor={side > 0 ? "start" : "end"}>
        <text class="held" x={track + 18 * side} y={y(hand.height) - 12}>
          {number(hand.height)} cm{props.isOut && ` · ${say("no_exam")}`}
        </text>
        {props.above}
      </g>
    </svg>
  );
}

export function Diamond({ kind, x, y, size = 7 }: { kind: string; x: number; y: number; size?: number }) {
  return <path class={`diamond ${kind}`} d={`M${x} ${y - size}L${x + size} ${y}L${x} ${y + size}L${x - size} ${y}z`} />;
}
