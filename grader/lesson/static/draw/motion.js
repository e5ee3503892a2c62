// @ts-check

export function keepStill() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Runs one animation at a time: a new one drops the one before. */
export class Motion {
  #request = 0;

  /** @param {number} milliseconds @param {(progress: number) => void} frame  from 0 to 1; only 1 under reduced motion */
  play(milliseconds, frame) {
    cancelAnimationFrame(this.#request);
    const start = performance.now();
    const tick = () => {
      const progress = keepStill() || !milliseconds ? 1 : Math.min(1, (performance.now() - start) / milliseconds);
      if (progress < 1) this.#request = requestAnimationFrame(tick);
      frame(progress);
    };
    tick();
  }
}

/** @param {number} from @param {number} to @param {number} progress */
export function between(from, to, progress) {
  return from + (to - from) * (1 - (1 - progress) ** 3);
}

/** Lets `elements` slide to where `change` puts them. @param {Element[]} elements @param {() => void} change */
export function glide(elements, change) {
  const before = elements.map((element) => element.getBoundingClientRect().top);
  change();
  if (keepStill()) return;
  elements.forEach((element, index) => {
    const translate = [`0 ${before[index] - element.getBoundingClientRect().top}px`, "0 0"];
    element.animate({ translate }, { duration: 350, easing: "ease-out" });
  });
}
