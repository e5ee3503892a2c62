// @ts-check
// An activity remembers nothing. Its screen holds its state, saves it, and has it drawn.

/**
 * @template State  Plain JSON.
 * @typedef {object} Activity
 * @property {Element[]} elements
 * @property {State} start
 * @property {State} answer  Where "Show the answer" leads.
 * @property {(state: State) => boolean} showsAnswer  Whether the picture shows what the screen's explanation says.
 * @property {(state: State, progress: number, before: State) => void} draw  `progress` from `before` runs up to 1.
 */

/**
 * How a press changes the state, and how long the picture takes to get there.
 * @template State
 * @typedef {(next: (state: State) => State, milliseconds?: number) => void} Change
 */

export {};
