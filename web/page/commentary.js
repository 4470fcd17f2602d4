// What the page says about the play: whose turn it is, and how to pick a square.

import { isBitable, isPartial } from "./cell.js";
import { AXES, linesOf, nameSquare } from "./names.js";

/** @import { Player, View } from "./api.js" */
/** @import { Tile } from "./board.js" */
/** @import { Means } from "./picking.js" */

const COLOURS = { A: "Blue", B: "Orange" };
const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard" };
const TO_EAT = {
  mouse: "Click",
  touch: "Tap again",
  keys: "Press Enter",
  offer: "Press the ringed square",
};

/**
 * @param {View} view
 * @param {Player} player
 */
export function playerName({ level, computer }, player) {
  if (!level) return COLOURS[player];
  return `${COLOURS[player]} · ${player === computer ? LEVELS[level] : "you"}`;
}

/** @param {View} view */
export function headline({ winner, turn, computer }) {
  if (!computer) return winner ? `${COLOURS[winner]} wins!` : `${COLOURS[turn]} to bite`;
  if (winner) return winner === computer ? "The computer wins" : "You win!";
  return turn === computer ? "Thinking…" : "Your bite";
}

/**
 * What has just happened.
 * @param {View} view
 */
export function news({ history, winner, turn, computer, primes }) {
  const subject = (/** @type {Player} */ player) =>
    computer ? (player === computer ? "The computer" : "You") : COLOURS[player];
  const [bit, poison] = primes ? ["named", "1"] : ["bit", "the poison"];
  const last = history.at(-1);
  const guess = last?.guess ? " That was a guess." : "";
  const bite = last ? `${subject(last.player)} ${bit} ${last.at}.${guess}` : "";
  if (!winner) return bite || `Whoever is left with ${poison} loses.`;
  return `${bite} ${subject(turn)} ${subject(turn) === "You" ? "are" : "is"} left with ${poison}.`;
}

/**
 * What the square in view would do, or with none in view, how to pick one.
 * @param {View} view
 * @param {Tile | undefined} tile
 * @param {Means} means
 * @param {boolean} canType
 */
export function caption(view, tile, means, canType) {
  if (view.winner || view.computers_turn) return "";
  if (!tile) return invitation(view);
  if (tile.cell.state === "poison") return "That is the poison. Leave it for your opponent.";
  const name = nameSquare(tile.lines, view.primes);
  if (tile.lines.some((line) => line.stretch)) {
    const partly = isPartial(tile.cell) ? ", some of them eaten" : "";
    return `This stands for ${name}${partly}. ${TO_EAT[means]} to choose one, or type any.`;
  }
  const orType = canType && means === "offer" ? ", or type another" : "";
  return `${TO_EAT[means]} to ${view.primes ? "name" : "bite"} ${name}${orType}.`;
}

/** @param {View} view */
function invitation({ picture, primes }) {
  if (primes) return "Pick a divisor, or type one. Its multiples go with it.";
  const layers = new Intl.ListFormat("en").format(AXES.slice(2, picture.axes.length));
  if (layers) return `A bite eats the same squares in every later ${layers} too.`;
  const standing = picture.cells.filter(isBitable);
  return standing.flatMap((cell) => linesOf(picture, cell)).some((line) => line.stretch?.depth)
    ? "The shrinking squares go on for ever. Pick a square, or type one, with w for ω."
    : "Pick a square to see what it would eat.";
}
