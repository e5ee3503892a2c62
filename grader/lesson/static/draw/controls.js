// @ts-check
import { html } from "./dom.js";

/** @param {string} label @param {() => void} press */
export function button(label, press, kind = "") {
  const element = html("button", { type: "button", class: kind }, label);
  element.onclick = press;
  return element;
}

/** @param {(Node | string)[]} children */
export function controls(...children) {
  return html("div", { class: "lesson-controls" }, ...children);
}

/** What just happened, in a sentence that a screen reader reads out. */
export function readout() {
  return html("p", { class: "lesson-readout", role: "status" });
}

/** @param {string} text */
export function caption(text) {
  return html("p", { class: "lesson-caption" }, text);
}

/** @param {import("./words.js").Words} t @param {string[]} kinds  each is both a word's key and a class */
export function legend(t, ...kinds) {
  const keys = kinds.map((kind) => html("span", {}, html("i", { class: kind }), t.say(kind)));
  return html("p", { class: "lesson-legend" }, ...keys);
}

/** A labelled bar. @param {string} label @param {string} kind */
export function meter(label, kind) {
  const bar = html("i", { class: kind }), value = html("b");
  return {
    element: html("div", { class: "lesson-meter" }, html("span", {}, label), html("span", {}, bar), value),
    /** @param {number} share @param {string} text */
    set(share, text) {
      bar.style.width = `${100 * share}%`;
      value.textContent = text;
      return this.element;
    },
  };
}

/** Big numbers in a row. @param {string[]} labels */
export function tiles(...labels) {
  const values = labels.map(() => html("b"));
  return {
    element: html("div", { class: "lesson-tiles" }, ...labels.map((label, at) => html("p", {}, values[at], label))),
    /** @param {(string | number)[]} texts */
    set: (...texts) => texts.forEach((text, at) => values[at].textContent = String(text)),
  };
}

/** One choice among a few. @param {string} label @param {string[]} names @param {(index: number) => void} choose */
export function chooser(label, names, choose) {
  const buttons = names.map((name, index) => button(name, () => choose(index)));
  return {
    element: html("div", { class: "lesson-chooser", role: "group", "aria-label": label }, ...buttons),
    /** @param {number} chosen */
    set: (chosen) => buttons.forEach((each, index) => each.setAttribute("aria-pressed", String(index === chosen))),
  };
}

/** @param {string} label @param {string[]} names @param {(index: number) => void} choose */
export function slider(label, names, choose) {
  const input = html("input", { type: "range", min: 0, max: names.length - 1, "aria-label": label });
  const shown = html("b");
  input.autocomplete = "off"; // The browser must not put back a value of its own after Back.
  input.oninput = () => choose(input.valueAsNumber);
  return {
    element: html("div", { class: "lesson-slider" }, shown, input),
    /** @param {number} chosen */
    set(chosen) {
      input.valueAsNumber = chosen;
      input.setAttribute("aria-valuetext", shown.textContent = names[chosen]);
    },
  };
}
