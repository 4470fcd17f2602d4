// What a square is called: by its row, column and layer, or in a divisor game by its number.

/** @import { Cell, Line, Picture } from "./api.js" */
/** @typedef {string[] | null} Primes In a divisor game, the prime of each axis. */

/** Layers are packed in cartons, and cartons in crates. */
export const AXES = ["row", "column", "layer", "carton", "crate"];

/**
 * A cell's row, its column and any layers.
 * @param {Picture} picture
 * @param {Cell} cell
 */
export function linesOf({ axes }, { place }) {
  return place.flatMap((line, axis) => axes[axis]?.[line] ?? []);
}

/**
 * Such as "row 1, column 2", or "12".
 * @param {Line[]} lines
 * @param {Primes} primes
 */
export function nameSquare(lines, primes) {
  const divisor = primes && divisorAt(lines, primes);
  return divisor || lines.map((line, axis) => nameLine(line, axis, primes)).join(", ");
}

/**
 * Such as "row 2", "columns 5 to 998" or "columns 5, 6, … all below ω".
 * @param {Line} line
 * @param {number} axis
 * @param {Primes} primes
 */
export function nameLine(line, axis, primes) {
  const prime = primes?.[axis];
  if (!line.stretch) return prime ? `× ${power(prime, line)}` : `${AXES[axis]} ${inFull(line)}`;
  const { members } = line.stretch;
  return prime ? `× ${prime} to the powers ${members}` : `${AXES[axis]}s ${members}`;
}

/**
 * The divisor that a cell stands for, or nothing if it stands for many.
 * @param {Line[]} lines
 * @param {string[]} primes
 */
export function divisorAt(lines, primes) {
  if (lines.some((line) => line.stretch)) return "";
  const powers = lines.map(({ start }, axis) => BigInt(primes[axis] ?? 1) ** BigInt(start));
  return String(powers.reduce((product, factor) => product * factor));
}

/**
 * @param {string} prime
 * @param {Line} exponent
 */
export function power(prime, { start }) {
  return { 0: "1", 1: prime }[start] ?? `${prime}^${start}`;
}

/**
 * A long label lacks its middle, which a player must see before biting there.
 * @param {Line} line
 */
function inFull({ label, start }) {
  return label.includes("…") ? start.replaceAll("w", "ω").replaceAll("*", "·") : label;
}
