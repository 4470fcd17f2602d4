// The solver's two routes, and the shapes of what goes to and from them.
//
// The solver is either `chomp serve` or a worker in this browser, and requests behave alike:
//
//     const signal = requests.begin();                  // requests = new Latest()
//     cancelButton.onclick = () => requests.cancel();   // the solver stops too
//     await explore(question, text, signal, ({ task, fraction, seconds }) => draw(…));
//
// - Progress comes four times a second, so a quick request has none, and never after the end.
// - Every request ends. One that fails, hangs or is cancelled throws a passing `Problem`.
//   After a cancellation, `signal.aborted` is true.
// - With a worker, the page may lie under any path or be one file on a disk. So a link to the page
//   starts from `location.href`, and only index.html and the style sheets may name other files.

import { UNREACHABLE, carry } from "./transport.js";

export { SOLVER_IS_IN_BROWSER } from "./transport.js";

/**
 * @typedef {"A" | "B"} Player
 * @typedef {"easy" | "medium" | "hard"} Level
 *
 * @typedef {object} Line A drawn row, column or layer.
 * @property {string} start
 * @property {string} label
 * @property {{members: string, depth: number} | null} stretch
 *
 * @typedef {object} Cell
 * @property {[row: number, column: number, ...layers: number[]]} place
 * @property {"poison" | "whole" | "fresh" | "partial" | "eaten"} state
 * @property {Player} [bitten_by]
 * @property {boolean} [wins]
 * @property {boolean} [aimed]
 *
 * @typedef {object} Picture
 * @property {[rows: Line[], columns: Line[], ...layers: Line[][]]} axes
 * @property {Cell[]} cells
 * @property {string[]} lengths
 * @property {string | null} height
 */

/**
 * @typedef {object} Setup
 * @property {string} position
 * @property {Level | null} level
 * @property {boolean} computer_first
 * @property {string} [seed]
 * @property {boolean} [divisors]
 * @property {string[][]} [bites]
 *
 * @typedef {{saved: string} | {new: Setup}} Source
 * @typedef {{from: string, before: string | null, parts: number[]}} Pointer
 * @typedef {"show" | "reply" | "undo" | "redo" | "hint"
 *   | {aim: string[]} | {bite: string[]} | {point: Pointer[]}} Action
 * @typedef {{note: string, field: number, text: string}} OtherReading
 * @typedef {{player: Player, at: string, leaves: string, guess: boolean}} Bite
 *
 * @typedef {object} BestPlay What the analysis adds on a small finite board.
 * @property {string} length How long the game lasts, as a sentence.
 * @property {{legend: string, columns: string[], rows: RatedBite[]} | null} table
 *
 * @typedef {{wins: boolean, cells: [name: string, ...rest: string[]]}} RatedBite
 *
 * @typedef {object} View A game, as it stands after an action.
 * @property {string} save
 * @property {string} start
 * @property {string} start_name
 * @property {string} position
 * @property {Level | null} level
 * @property {Player | null} computer
 * @property {string} seed
 * @property {Player} turn
 * @property {Player | null} winner
 * @property {boolean} computers_turn
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {Bite[]} history
 * @property {Picture} picture
 * @property {string[]} advice
 * @property {string} start_text
 * @property {string[] | null} primes In a divisor game, the prime of each axis.
 * @property {string[][]} moves
 * @property {string | null} legend
 * @property {OtherReading[]} other_readings
 * @property {string | null} lesson
 * @property {boolean} lost_from_start
 * @property {BestPlay | null} best_play
 */

/**
 * @typedef {object} Question
 * @property {string} kind
 * @property {string[]} texts One for each of its fields.
 *
 * @typedef {({kind: "heading" | "paragraph", text: string}
 *   | {kind: "table", columns: string[], rows: string[][]})
 *   & {part: "reason" | "cases" | "theorem"}} Passage
 *
 * @typedef {object} Shown The position that an answer is about.
 * @property {Picture | null} picture
 * @property {string | null} playable
 * @property {boolean} second_wins
 * @property {string[]} legend
 *
 * @typedef {object} Grounds What an answer rests on.
 * @property {string} reading
 * @property {string[]} details
 * @property {"proved" | "conditional" | "unknown"} certainty
 * @property {string | null} grounds
 * @property {{opening: string | null, items: string[], closing: string[]}} basis
 * @property {string[]} [assumptions]
 * @property {string} [reason]
 * @property {string} [detail]
 * @property {boolean} [open_problem]
 * @property {string[]} [remarks]
 * @property {string | null} svg
 * @property {Shown & Pick<Grounds, "certainty" | "explanation"> | null} tried
 * @property {Passage[]} explanation
 *
 * @typedef {{notes: string[], other_readings: OtherReading[], headline: string}} Reply
 * @typedef {Reply & Shown & Grounds} Finding The explorer's answer about a board.
 * @typedef {Reply & {ascii: string, latex: string}} Formula Its answer about an ordinal.
 */

/** @typedef {{message: string, hint?: string | null, excerpt?: string[] | null}} Details */

/** Why a request came to nothing. */
export class Problem extends Error {
  /**
   * @param {Details} details
   * @param {boolean} passing Whether the same request might succeed later.
   */
  constructor({ message, hint, excerpt }, passing = false) {
    super(message);
    this.hint = hint;
    this.excerpt = excerpt;
    this.passing = passing;
  }
}

/**
 * @typedef {object} Work What the solver says that it is doing.
 * @property {string | null} task Such as "solving three rows", if it has said.
 * @property {number | null} fraction The share of that task which is done, if its size is known.
 *
 * @typedef {Work & {seconds: number}} Progress
 * @typedef {(progress: Progress) => void} Watcher
 *
 * @callback Carry Takes a request to the solver. It may throw `Details` as an error's cause.
 * @param {string} route
 * @param {string} body
 * @param {AbortSignal} signal Stops the solver.
 * @param {(work: Work) => void} hear Called at every sign of life.
 * @returns {Promise<{status: number, json: string}>} The status is as in HTTP.
 */

const PROGRESS_EVERY_MS = 250;
/** A solver that gives no sign of life for this long has hung. */
const LONGEST_SILENCE_MS = 30_000;

/**
 * @param {{game: Source, action: Action, analyse?: boolean}} request
 * @param {AbortSignal} [signal]
 * @param {Watcher} [watch]
 */
export function play(request, signal, watch) {
  return /** @type {Promise<View>} */ (post("api/play", request, signal, watch));
}

/**
 * @param {string} question
 * @param {string | string[]} text
 * @param {AbortSignal} signal
 * @param {Watcher} [watch]
 */
export function explore(question, text, signal, watch) {
  return /** @type {Promise<Finding>} */ (post("api/explore", { [question]: text }, signal, watch));
}

/** Lets one request run at a time. Starting another abandons it, and the solver stops its work. */
export class Latest {
  #current = new AbortController();

  begin() {
    this.cancel();
    this.#current = new AbortController();
    return this.#current.signal;
  }

  cancel() {
    this.#current.abort();
  }
}

/**
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @param {Watcher} [watch]
 * @returns {Promise<unknown>}
 */
async function post(route, request, signal, watch) {
  const hung = new AbortController();
  const stop = AbortSignal.any(signal ? [signal, hung.signal] : [hung.signal]);
  const listen = () => setTimeout(() => hung.abort(), LONGEST_SILENCE_MS);
  let silence = listen();

  const started = performance.now();
  /** @type {Work} */
  let work = { task: null, fraction: null };
  const tell = () => watch?.({ ...work, seconds: (performance.now() - started) / 1000 });
  const telling = setInterval(tell, PROGRESS_EVERY_MS);

  let response, reply;
  try {
    response = await carry(route, JSON.stringify(request), stop, (heard) => {
      work = heard;
      clearTimeout(silence);
      silence = listen();
    });
    reply = /** @type {unknown} */ (JSON.parse(response.json));
  } catch (error) {
    if (signal?.aborted) throw new Problem({ message: "it was cancelled" }, true);
    const cause = error instanceof Error ? error.cause : undefined;
    throw new Problem(/** @type {Details | undefined} */ (cause) ?? UNREACHABLE, true);
  } finally {
    clearTimeout(silence);
    clearInterval(telling);
  }
  if (response.status === 200) return reply;
  const passing = response.status >= 500 || response.status === 408;
  throw new Problem(/** @type {Details} */ (reply), passing);
}
