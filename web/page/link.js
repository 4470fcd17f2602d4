// Links to a position or a question, such as #v=1&play=2xw&opponent=hard&first=computer.

import { Problem } from "./api.js";

/** @import { Level, Question, Setup, View } from "./api.js" */
/** @typedef {{setup: Setup} | {question: Question, text: string}} Link */

const VERSION = "1";

/** @type {Level[]} */
const LEVELS = ["easy", "medium", "hard"];

/**
 * @param {string} position
 * @param {string} opponent A level, or "friend" for two players.
 * @param {string} first "you" or "computer".
 * @returns {Setup}
 */
export function setupOf(position, opponent, first) {
  const level = opponent === "friend" ? null : (LEVELS.find((l) => l === opponent) ?? "hard");
  return { position, level, computer_first: first === "computer" };
}

/**
 * A link to the position as it stands, with the same side to move.
 * @param {View} view
 */
export function gameLink({ start, position, level, computer, turn, winner }) {
  const first = computer === (winner ? "A" : turn) ? "computer" : "you";
  return write({ play: winner ? start : position, opponent: level ?? "friend", first });
}

/**
 * @param {Question} question
 * @param {string} text
 */
export function questionLink(question, text) {
  return write({ [question]: text });
}

/**
 * @param {string} hash
 * @returns {Link | undefined} Nothing if it only names a section of the page.
 * @throws {Problem}
 */
export function readLink(hash) {
  if (!hash.includes("=")) return undefined;
  const fields = new URLSearchParams(hash.slice(1));
  const [version, position] = [fields.get("v"), fields.get("play")];
  if (Number(version) > Number(VERSION)) {
    throw new Problem({ message: "it was made by a newer chomp", hint: "update chomp to open it" });
  }
  if (version === VERSION) {
    const [opponent, first] = [fields.get("opponent") ?? "", fields.get("first") ?? ""];
    if (position !== null) return { setup: setupOf(position, opponent, first) };
    for (const question of /** @type {const} */ (["companion", "solve"])) {
      const text = fields.get(question);
      if (text !== null) return { question, text };
    }
  }
  throw new Problem({ message: "it is damaged", hint: "check that all of it was copied" });
}

/** @param {Record<string, string>} fields */
function write(fields) {
  // Commas are safe after the #, and keep a position legible.
  const hash = new URLSearchParams({ v: VERSION, ...fields }).toString().replaceAll("%2C", ",");
  return `${location.origin}/#${hash}`;
}
