// The server's two routes, and the shapes of what goes to and from them.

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
 * @property {"poison" | "whole" | "fresh" | "eaten"} state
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
 * @typedef {{position: string, level: Level | null, computer_first: boolean, seed?: string}} Setup
 * @typedef {{saved: string} | {new: Setup}} Source
 * @typedef {"show" | "reply" | "undo" | "redo" | "hint" | {aim: string[]} | {bite: string[]}} Action
 * @typedef {{player: Player, at: string, leaves: string, guess: boolean}} Bite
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
 */

/**
 * @typedef {"companion" | "solve"} Question
 * @typedef {{kind: "heading" | "paragraph", text: string}
 *   | {kind: "table", columns: string[], rows: string[][]}} Passage
 *
 * @typedef {object} Finding The explorer's answer.
 * @property {string} reading
 * @property {string[]} notes
 * @property {string} headline
 * @property {string[]} details
 * @property {"proved" | "conditional" | "unknown"} certainty
 * @property {string | null} grounds
 * @property {string[]} [assumptions]
 * @property {string} [reason]
 * @property {string} [detail]
 * @property {string[]} [remarks]
 * @property {Picture | null} picture
 * @property {string | null} playable
 * @property {boolean} second_wins
 * @property {Passage[]} explanation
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
 * @param {{game: Source, action: Action, analyse?: boolean}} request
 * @param {AbortSignal} [signal]
 */
export function play(request, signal) {
  return /** @type {Promise<View>} */ (post("api/play", request, signal));
}

/**
 * @param {Question} question
 * @param {string} text
 * @param {AbortSignal} signal
 */
export function explore(question, text, signal) {
  return /** @type {Promise<Finding>} */ (post("api/explore", { [question]: text }, signal));
}

/** Lets one request run at a time. Starting another abandons it, and the server stops its work. */
export class Latest {
  #current = new AbortController();

  begin() {
    this.#current.abort();
    this.#current = new AbortController();
    return this.#current.signal;
  }
}

/**
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal | null} signal
 * @returns {Promise<unknown>}
 */
async function post(route, request, signal = null) {
  const headers = { "Content-Type": "application/json" };
  let response, reply;
  try {
    const body = JSON.stringify(request);
    response = await fetch(route, { method: "POST", headers, body, signal });
    reply = /** @type {unknown} */ (await response.json());
  } catch {
    const hint = "check that `chomp serve` is still running";
    throw new Problem({ message: "the server does not answer", hint }, true);
  }
  if (response.ok) return reply;
  const passing = response.status >= 500 || response.status === 408;
  throw new Problem(/** @type {Details} */ (reply), passing);
}
