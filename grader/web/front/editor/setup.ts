// CodeMirror, set up for a beginner's Python.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { say } from "../course.ts";

export const setup: Extension = [
  pythonLanguage,
  language.indentUnit.of("    "),
  language.indentOnInput(),
  language.bracketMatching(),
  language.syntaxHighlighting(classHighlighter),
  language.codeFolding({ placeholderText: `${say("task_folded")} …` }),
  history(),
  closeBrackets(),
  EditorView.lineWrapping,
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
];

/** A function's docstring repeats the task beside the editor. The file's own tells the story, and how to use pytest. */
export function foldTasks(view: EditorView): void {
  const docstrings = view.state.doc.toString().matchAll(/(?:^|(?:^|\n)def .*:\n +)"""([^]*?)"""/dg);
  const long = [...docstrings].filter((found) => found[1].includes("\n")).map((found) => found.indices![1]!);
  view.dispatch({ effects: long.map(([from, to]) => language.foldEffect.of({ from, to })) });
}
