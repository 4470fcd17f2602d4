// What the solver calls as it works. Its worker is busy then, so no timer could speak for it.

/** @import { Work } from "../page/api.js" */

const TELL_EVERY_MS = 100;

/** @type {Work} */
let work = { task: null, fraction: null };
let told = 0;

export function beginWork() {
  work = { task: null, fraction: null };
  told = performance.now();
}

/** The solver reads the clock every few milliseconds, which shows that it is alive. */
export function milliseconds() {
  const now = performance.now();
  if (now - told >= TELL_EVERY_MS) {
    told = now;
    postMessage({ work });
  }
  return now;
}

/**
 * @param {string} task
 * @param {number | undefined} fraction
 */
export function report(task, fraction) {
  work = { task, fraction: fraction ?? null };
}
