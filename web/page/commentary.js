// What the page says about a game.

import { linesOf, nameSquare } from "./board.js";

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
export function news({ history, winner, turn, computer }) {
  const subject = (/** @type {Player} */ player) =>
    computer ? (player === computer ? "The computer" : "You") : COLOURS[player];
  const last = history.at(-1);
  const guess = last?.guess ? " That was a guess." : "";
  const bite = last ? `${subject(last.player)} bit ${last.at}.${guess}` : "";
  if (!winner) return bite || "Whoever is left with the poison loses.";
  return `${bite} ${subject(turn)} ${subject(turn) === "You" ? "are" : "is"} left with the poison.`;
}

/**
 * What the square in view would do, or with none in view, how to pick one.
 * @param {View} view
 * @param {Tile} [tile]
 * @param {Means} [means]
 */
export function caption({ winner, computers_turn, picture }, tile, means = "touch") {
  if (winner || computers_turn) return "";
  if (!tile) {
    const standing = picture.cells.filter(({ state }) => state === "whole");
    return standing.flatMap((cell) => linesOf(picture, cell)).some((line) => line.stretch?.depth)
      ? "The shrinking squares go on for ever. Pick a square, or type one, with w for ω."
      : "Pick a square to see what it would eat.";
  }
  if (tile.cell.state === "poison") return "That is the poison. Leave it for your opponent.";
  return tile.lines.some((line) => line.stretch)
    ? `This stands for ${nameSquare(tile.lines)}. ${TO_EAT[means]} to choose one.`
    : `${TO_EAT[means]} to bite ${nameSquare(tile.lines)}.`;
}
