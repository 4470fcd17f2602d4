// The solver's workers. A busy one hears no messages, so the way to stop its work is to end it.

import { trusted } from "./trusted.js";

/** @import { Work } from "../page/api.js" */

/**
 * @typedef {object} Job
 * @property {WebAssembly.Module} module
 * @property {string} path
 * @property {string} body
 * @property {number} seconds
 * @property {number} mebibytes
 *
 * @typedef {{status: number, json: string, bytes: number}} Reply With the size of the memory.
 */

/** A long question and a long move leave one free for quick requests. */
const MOST_AT_ONCE = 3;
/** How long abandoned work may go on. Most of it ends by then, which saves starting a worker. */
const GRACE_MS = 100;
/** WebAssembly never gives memory back, so a worker that has grown past this is ended. */
const LARGEST_KEPT_BYTES = 32 << 20;

// From a blob, a worker starts with no network, and also when the page is a file on a disk.
const script = new Blob([WORKER_SCRIPT], { type: "text/javascript" });
const address = trusted("chomp-solver", URL.createObjectURL(script));

/** @type {Worker[]} */
const idle = [];
/** @type {Set<Promise<unknown>>} */
const running = new Set();

/**
 * Waits for a turn, and has a worker do the job.
 * @param {Job} job
 * @param {AbortSignal} signal
 * @param {(work: Work) => void} hear
 */
export async function run(job, signal, hear) {
  while (running.size >= MOST_AT_ONCE) await Promise.race(running);
  signal.throwIfAborted();
  const worker = idle.pop() ?? new Worker(address);
  const reply = assign(worker, job, signal, hear);
  const isWorthKeeping = reply.then(({ bytes }) => bytes <= LARGEST_KEPT_BYTES).catch(() => false);
  const turn = isWorthKeeping.then((keep) => {
    if (keep) idle.push(worker);
    else worker.terminate();
    running.delete(turn);
  });
  running.add(turn);
  return reply;
}

/**
 * @param {Worker} worker
 * @param {Job} job
 * @param {AbortSignal} signal
 * @param {(work: Work) => void} hear
 * @returns {Promise<Reply>}
 */
function assign(worker, job, signal, hear) {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => setTimeout(reject, GRACE_MS, signal.reason));
    worker.onmessage = (/** @type {MessageEvent<Reply | {work: Work}>} */ { data }) => {
      if (!("work" in data)) resolve(data);
      else if (!signal.aborted) hear(data.work);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage(job);
  });
}
