// Draws and describes a stretch: many rows or columns that share one cell of the picture.
//
// An endless stretch is drawn as squares that get thinner for ever. One of length ω² is an endless
// run of such runs, and so on. A finite stretch is a stack of even slices.

import { shape } from "./dom.js";

/** @import { Line } from "./api.js" */
/** @typedef {[from: number, to: number]} Slice */

/** The side of one square in the drawing's units. */
const SQUARE = 100;

/**
 * How many squares' room a row or column takes.
 * @param {Line} line
 */
export function breadth({ stretch }) {
  return stretch ? ([1, 1.8, 2.8][stretch.depth] ?? 3.2) : 1;
}

/**
 * @param {Line} row
 * @param {Line} column
 */
export function drawStretch(row, column) {
  const [down, across] = [slices(row), slices(column)];
  /** @param {number} margin */
  const boxes = (margin) => {
    const [rows, columns] = [down, across].map((side) => side.map((s) => shrink(s, margin)));
    const box = (/** @type {Slice} */ [left, right], /** @type {Slice} */ [top, bottom]) =>
      `M${left} ${top}H${right}V${bottom}H${left}z`;
    return rows?.flatMap((rise) => columns?.map((run) => box(run, rise))).join("") ?? "";
  };
  const viewBox = `0 0 ${breadth(column) * SQUARE} ${breadth(row) * SQUARE}`;
  return shape(
    "svg",
    { class: "slivers", viewBox, preserveAspectRatio: "none", "aria-hidden": "true" },
    shape("path", { d: boxes(0) }),
    shape("path", { class: "face", d: boxes(0.14) }),
  );
}

/**
 * Such as "row 2", "columns 5 to 998" or "columns 5, 6, … below ω".
 * @param {string} noun
 * @param {Line} line
 */
export function nameLine(noun, { label, stretch }) {
  return stretch ? `${noun}s ${stretch.members}` : `${noun} ${label}`;
}

/**
 * @param {Line} line
 * @returns {Slice[]}
 */
function slices(line) {
  if (!line.stretch) return [[0, SQUARE]];
  if (line.stretch.depth > 0) return thinning([0, breadth(line) * SQUARE], line.stretch.depth);
  return [0, 1, 2, 3].map((index) => [5 + index * 23.75, 23.75 + index * 23.75]);
}

/**
 * Cuts a slice into ever thinner ones, and each of those again, `depth` times over.
 * @param {Slice} slice
 * @param {number} depth
 * @returns {Slice[]}
 */
function thinning([from, to], depth) {
  if (depth === 0 || to - from < 5) return [[from, to]];
  const share = depth === 1 ? 0.3 : 0.45;
  const parts = [];
  for (let left = to - from; left * share > 1.2; left *= 1 - share) {
    parts.push(...thinning([to - left, to - left + left * share * 0.84], depth - 1));
  }
  return parts;
}

/**
 * @param {Slice} slice
 * @param {number} share
 * @returns {Slice}
 */
function shrink([from, to], share) {
  const margin = (to - from) * share;
  return [from + margin, to - margin];
}
