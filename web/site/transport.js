// Carries requests to a worker in this browser. web/build puts it in place of page/transport.js.

import { solver } from "./loading.js";
import { run } from "./pool.js";

/** @import { Carry, Details } from "../page/api.js" */

/** @type {boolean} */
export const SOLVER_IS_IN_BROWSER = true;

/** @type {Details} */
export const UNREACHABLE = {
  message: "the solver stopped without an answer",
  hint: "if this happens again, the device may be short of memory, so close other tabs",
};

/** Long enough for a slow phone to use all its steps, and so to give the same answer as others. */
const SECONDS = 60;

/** @type {Carry} */
export function carry(route, body, signal, hear) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    const job = { path: `/${route}`, body, seconds: SECONDS, mebibytes: mebibytes() };
    solver(signal, hear)
      .then((module) => run({ module, ...job }, signal, hear))
      .then(resolve, reject);
  });
}

/** The memory for one request. A phone ends a page that takes too much, with no warning. */
function mebibytes() {
  const { deviceMemory } = /** @type {{deviceMemory?: number}} */ (navigator);
  const most = matchMedia("(pointer: coarse)").matches ? 256 : 512;
  return deviceMemory ? Math.min(most, (deviceMemory * 1024) / 16) : most;
}
