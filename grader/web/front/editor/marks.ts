// Coloured lines.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export interface LineMark {
  line: number; // within the editor
  kind: string;
}

export const setMarks = StateEffect.define<LineMark[]>();

export const markedLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const fresh = effects.find((effect) => effect.is(setMarks))?.value as LineMark[] | undefined;
    if (!fresh) return marks.map(changes);
    const own = fresh.filter(({ line }) => line >= 1 && line <= newDoc.lines);
    const ranges = own.map(({ line, kind }) =>
      Decoration.line({ class: `marked ${kind}` }).range(newDoc.line(line).from)
    );
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
