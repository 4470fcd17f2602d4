// Draws one cell of a picture: a square, or a stretch of them.

import { element, shape } from "./dom.js";
import { divisorAt, nameSquare } from "./names.js";
import { drawStretch } from "./stretch.js";

/** @import { Cell, Line, Player } from "./api.js" */
/** @import { Primes } from "./names.js" */

const SKULL =
  "M12 1C6.2 1 2.5 4.9 2.5 10.2c0 3 1.3 5.2 3.5 6.5V20a2 2 0 0 0 2 2h1.3v-3h1.4v3h2.6v-3h1.4v3H16a2 2 0 0 0 2-2v-3.3c2.2-1.3 3.5-3.5 3.5-6.5C21.5 4.9 17.8 1 12 1zM8 8.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zm8 0a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zm-4 4.7-1.5 3h3z";

/** A longer divisor is not written on its square. */
const MOST_DIGITS = 6;

/** @param {Player} player */
export function badge(player) {
  return element("span", { class: "badge", "data-player": player, "aria-hidden": "true" }, player);
}

/** @param {Cell} cell */
export function isGone({ state }) {
  return state === "fresh" || state === "eaten";
}

/** @param {Cell} cell */
export function isBitable(cell) {
  return !isGone(cell) && cell.state !== "poison";
}

/**
 * Whether it is a stretch of which some is eaten.
 * @param {Cell} cell
 */
export function isPartial({ state }) {
  return state === "partial";
}

/**
 * @param {Cell} cell
 * @param {Line[]} lines
 * @param {Primes} primes
 * @param {boolean} crumbles Whether to show it being eaten.
 */
export function drawCell(cell, lines, primes, crumbles) {
  const node = element("div", { role: "gridcell", "aria-label": describe(cell, lines, primes) });
  node.classList.add("cell", isGone(cell) ? "eaten" : "whole", cell.state);
  const [row, column] = lines;
  if (row && column && (row.stretch || column.stretch)) {
    node.classList.add("gap");
    node.append(drawStretch(row, column));
  } else if (!isGone(cell) || crumbles) {
    node.append(element("div", { class: "piece" }));
  }
  if (cell.state === "poison") {
    const skull = { class: "skull", viewBox: "0 0 24 23", "aria-hidden": "true" };
    node.append(shape("svg", skull, shape("path", { d: SKULL })));
  }
  const divisor = primes && isBitable(cell) ? divisorAt(lines, primes) : "";
  if (divisor && divisor.length <= MOST_DIGITS) {
    node.append(element("span", { class: "divisor", "aria-hidden": "true" }, divisor));
  }
  if (cell.wins) node.append(element("span", { class: "star", "aria-hidden": "true" }, "★"));
  if (cell.bitten_by) node.append(badge(cell.bitten_by));
  return node;
}

/**
 * @param {Cell} cell
 * @param {Line[]} lines
 * @param {Primes} primes
 */
function describe(cell, lines, primes) {
  const facts = [
    nameSquare(lines, primes),
    cell.state === "poison" && "the poison",
    isGone(cell) && "eaten",
    isPartial(cell) && "partly eaten",
    cell.wins && "winning bite",
  ];
  return facts.filter(Boolean).join(", ");
}
