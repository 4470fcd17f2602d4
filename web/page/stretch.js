// Draws a stretch: many rows or columns that share one cell of the picture.
//
// An endless stretch is drawn as squares that shrink for ever. One of length ω² is an endless run
// of such runs, and so on. A finite stretch is three small squares, like the dots of an ellipsis.

import { shape } from "./dom.js";

/** @import { Line } from "./api.js" */
/** @typedef {[from: number, to: number]} Slice Measured in squares. */
/** @typedef {[across: Slice, down: Slice]} Box */

/** @type {Slice[]} */
const DOTS = [
  [0.08, 0.3],
  [0.39, 0.61],
  [0.7, 0.92],
];
const FINEST = 0.02;
/** How much of its room a part fills. The rest parts it from the next. */
const FILLED = 0.92;

/**
 * How many squares' room a row or column takes.
 * @param {Line} line
 */
export function breadth({ stretch }) {
  return stretch ? ([1, 2, 3.2][stretch.depth] ?? 4) : 1;
}

/**
 * Which drawn part of a stretch lies this far along it, which part of that, and so on.
 * @param {Line} line
 * @param {number} along From 0 to 1.
 */
export function partsAt({ stretch }, along) {
  if (!stretch) return [];
  if (stretch.depth === 0) return [Math.floor(Math.max(along, 0) * DOTS.length)];
  const parts = [];
  for (let depth = stretch.depth, at = along; depth > 0; depth--) {
    const [left, kept] = [Math.min(Math.max(1 - at, FINEST), 1), 1 - firstShare(depth)];
    const part = Math.floor(Math.log(left) / Math.log(kept));
    parts.push(part);
    at = (1 - left / kept ** part) / (firstShare(depth) * FILLED);
  }
  return parts;
}

/**
 * How much of an endless run its first part takes.
 * @param {number} depth
 */
function firstShare(depth) {
  return depth === 1 ? 0.37 : 0.5;
}

/**
 * @param {Line} row
 * @param {Line} column
 */
export function drawStretch(row, column) {
  /** @type {Box[]} */
  const boxes = slices(row).flatMap((down) =>
    slices(column).map((across) => {
      if (!row.stretch) return /** @type {Box} */ ([across, beside(across, column)]);
      return /** @type {Box} */ ([column.stretch ? across : beside(down, row), down]);
    }),
  );
  const coat = (/** @type {string} */ name, /** @type {(box: Box) => string} */ outline) =>
    shape("path", { class: name, d: boxes.map(outline).join("") });
  const viewBox = `0 0 ${breadth(column)} ${breadth(row)}`;
  return shape(
    "svg",
    { class: "slivers", viewBox, preserveAspectRatio: "none", "aria-hidden": "true" },
    coat("shade", rectangle),
    coat("light", (box) => litCorner(inset(box, 0.03))),
    coat("face", (box) => rectangle(inset(box, 0.15))),
  );
}

/**
 * @param {Line} line
 * @returns {Slice[]}
 */
function slices(line) {
  if (!line.stretch) return [[0, 1]];
  return line.stretch.depth > 0 ? shrinking([0.03, breadth(line)], line.stretch.depth) : DOTS;
}

/**
 * Cuts a slice into ever smaller ones, and each of those again, `depth` times over.
 * @param {Slice} slice
 * @param {number} depth
 * @returns {Slice[]}
 */
function shrinking([from, to], depth) {
  if (depth === 0) return [[from, to]];
  const share = firstShare(depth);
  const parts = [];
  for (let left = to - from; left * share > FINEST; left *= 1 - share) {
    parts.push(...shrinking([to - left, to - left + left * share * FILLED], depth - 1));
  }
  return parts;
}

/**
 * A square's other edge, which shrinks more slowly, so that small ones can still be seen.
 * @param {Slice} slice
 * @param {Line} line
 * @returns {Slice}
 */
function beside([from, to], { stretch }) {
  const half = (to - from) ** ([0.7, 0.55, 0.4][stretch?.depth ?? 0] ?? 0.3) / 2;
  return [0.5 - half, 0.5 + half];
}

/**
 * @param {Box} box
 * @param {number} share
 * @returns {Box}
 */
function inset([[left, right], [top, bottom]], share) {
  const margin = share * Math.min(right - left, bottom - top);
  return [
    [left + margin, right - margin],
    [top + margin, bottom - margin],
  ];
}

/** @param {Box} box */
function rectangle([[left, right], [top, bottom]]) {
  return `M${left} ${top}H${right}V${bottom}H${left}z`;
}

/** @param {Box} box */
function litCorner([[left, right], [top, bottom]]) {
  const half = Math.min(right - left, bottom - top) / 2;
  return `M${left} ${top}H${right}l${-half} ${half}L${left + half} ${bottom - half}L${left} ${bottom}z`;
}
