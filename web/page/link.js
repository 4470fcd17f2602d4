// Links to a game or a question, such as #v=1&play=2xw&opponent=hard&first=computer.

import { Problem } from "./api.js";

/** @import { Level, Question, Setup, View } from "./api.js" */

/**
 * @typedef {{setup: Setup} | {question: Question}} Target
 * @typedef {{hash: string, isPlus: boolean}} Doubt How a bare + was read, and the other link.
 */

const VERSION = "1";

/** @type {Level[]} */
const LEVELS = ["easy", "medium", "hard"];

/** Each kind of question, with the name in a link of each of its fields. */
const QUESTIONS = new Map([
  ["companion", ["companion"]],
  ["why", ["why", "row"]],
  ["solve", ["solve"]],
  ["grundy", ["grundy"]],
  ["rectangle", ["rectangle"]],
  ["divisors", ["divisors"]],
  ["ordinal", ["ordinal"]],
  ["compare", ["compare", "with"]],
]);

/** A + between two operands. Beside a comma, a bracket or a word it can only be a space. */
const BARE_PLUS =
  /(?<![=,+x*^([]|%2C|%28|%5B|%5E|without)\+(?![&,+x*^)\]]|%2C|%29|%5[DE]|without|$)/g;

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
 * A new game with the same start and the same players.
 * @param {View} view
 * @returns {Setup}
 */
export function setupLike({ start_text, primes, level, computer }) {
  return { position: start_text, divisors: !!primes, level, computer_first: computer === "A" };
}

/**
 * A link to the game from its start, with every bite so far.
 * @param {View} view
 */
export function gameLink({ start_text, primes, level, computer, seed, moves }) {
  return write([
    [primes ? "number" : "play", start_text],
    ["opponent", level ?? "friend"],
    ["first", computer === "A" ? "computer" : "you"],
    ["seed", level && seed],
    ["bites", moves.join(";") || null],
  ]);
}

/** @param {Question} question */
export function questionLink({ kind, texts }) {
  return write(fieldsOf(kind).map((name, index) => [name, texts[index] ?? ""]));
}

/** @param {string} kind */
export function fieldsOf(kind) {
  return QUESTIONS.get(kind) ?? [];
}

/**
 * Share has written a typed space as +, so in a question + is a space. It never wrote a board with
 * a space between two operands, so there + is a sum. Either way, the other reading is offered.
 * @param {string} hash
 * @returns {(Target & {doubt?: Doubt}) | undefined} Nothing if it only names a section of the page.
 * @throws {Problem}
 */
export function readLink(hash) {
  if (!hash.includes("=")) return undefined;
  const target = readTarget(hash);
  const [sum, spaced] = [hash.replace(BARE_PLUS, "%2B"), hash.replace(BARE_PLUS, "%20")];
  if (sum === hash || /%2B/i.test(hash)) return target;
  return "setup" in target
    ? { ...readTarget(sum), doubt: { hash: spaced, isPlus: true } }
    : { ...target, doubt: { hash: sum, isPlus: false } };
}

/**
 * @param {string} hash
 * @returns {Target}
 */
function readTarget(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const text = (/** @type {string} */ name) => fields.get(name) ?? "";
  if (Number(text("v")) > Number(VERSION)) {
    throw new Problem({ message: "it was made by a newer chomp", hint: "update chomp to open it" });
  }
  if (text("v") === VERSION) {
    const start = fields.get("play") ?? fields.get("number");
    if (start !== null) {
      const setup = setupOf(start, text("opponent"), text("first"));
      setup.divisors = !fields.has("play");
      if (text("seed")) setup.seed = text("seed");
      const bites = text("bites").split(";").filter(Boolean);
      return { setup: { ...setup, bites: bites.map((bite) => bite.split(",")) } };
    }
    for (const [kind, names] of QUESTIONS) {
      if (fields.has(kind)) return { question: { kind, texts: names.map(text) } };
    }
  }
  throw new Problem({ message: "it is damaged", hint: "check that all of it was copied" });
}

/** @param {[name: string, value: string | null][]} fields */
function write(fields) {
  const given = fields.flatMap(([name, value]) => (value === null ? [] : [[name, value]]));
  const hash = new URLSearchParams([["v", VERSION], ...given]).toString();
  // Commas and semicolons are safe after the #, and keep a position legible.
  const legible = hash.replaceAll("%2C", ",").replaceAll("%3B", ";").replaceAll("+", "%20");
  return `${location.href.split("#")[0]}#${legible}`;
}
