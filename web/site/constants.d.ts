// What web/assemble.js fills in.

/** The text of worker.js, with all that it imports. */
declare const WORKER_SCRIPT: string;
/** Where the compiled solver is: beside the page, or within this address itself. */
declare const SOLVER_ADDRESS: string;
/** The site's files. */
declare const FILES: string[];
/** Changes whenever one of them does. */
declare const RELEASE: string;

/** What wasm-bindgen makes of web/shim. */
declare module "chomp-solver" {
  export function initSync(from: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
  export function respond(
    path: string,
    body: string,
    seconds: number,
    mebibytes: number,
    random: number,
  ): { status: number; json: string; free(): void };
}
