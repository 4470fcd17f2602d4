// Fetches and compiles the solver. After a failure, the next request tries again.

/** @import { Details, Work } from "../page/api.js" */

/** @type {Details} */
const NOT_LOADED = { message: "the solver could not be loaded", hint: "check your connection" };
/** @type {Details} */
const NOT_SUPPORTED = {
  message: "this browser cannot run the solver",
  hint: "it needs WebAssembly, which is missing, switched off or too old",
};

/** Shorter than the silence that ends a request, so that the player learns the cause. */
const LONGEST_STALL_MS = 25_000;

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;
/** @type {Set<(work: Work) => void>} Those who wait for the solver to arrive. */
const waiting = new Set();

/**
 * The solver is compiled once, and shared by every worker.
 * @param {AbortSignal} signal
 * @param {(work: Work) => void} hear
 */
export function solver(signal, hear) {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  waiting.add(hear);
  signal.addEventListener("abort", () => waiting.delete(hear));
  return loading.finally(() => waiting.delete(hear));
}

async function load() {
  const bytes = await download().catch(() => {
    throw new Error("not loaded", { cause: NOT_LOADED });
  });
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    // A network that asks for a login sends its own page in place of any file.
    const isModule = new TextDecoder().decode(bytes.slice(0, 4)) === "\0asm";
    throw new Error("not compiled", { cause: isModule ? NOT_SUPPORTED : NOT_LOADED });
  }
}

/** Each piece is a sign of life, so a slow connection is waited for and a dead one is not. */
async function download() {
  const stalled = new AbortController();
  const listen = () => setTimeout(() => stalled.abort(), LONGEST_STALL_MS);
  let stall = listen();
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const watched = new TransformStream({
    transform(piece, onward) {
      clearTimeout(stall);
      stall = listen();
      for (const hear of waiting) hear({ task: "loading the solver", fraction: null });
      onward.enqueue(piece);
    },
  });
  try {
    const response = await fetch(SOLVER_ADDRESS, { signal: stalled.signal });
    if (!response.ok) throw new Error(response.statusText);
    return await new Response(response.body?.pipeThrough(watched)).arrayBuffer();
  } finally {
    clearTimeout(stall);
  }
}
