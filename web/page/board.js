// Draws a picture from the solver as a bar of chocolate: one grid, or for a box one a layer.

import { drawCell, isGone } from "./cell.js";
import { element } from "./dom.js";
import { linesOf, nameLine, power } from "./names.js";
import { breadth, drawStretch } from "./stretch.js";
import { typeset } from "./typeset.js";

/** @import { Cell, Line, Picture } from "./api.js" */
/** @import { Primes } from "./names.js" */

/**
 * @typedef {object} Tile A cell as drawn.
 * @property {Cell} cell
 * @property {Line[]} lines
 * @property {HTMLElement} node
 * @property {HTMLElement[]} headers
 * @property {string} likeness Equal for two drawings of the cell that look the same.
 *
 * @typedef {object} Look
 * @property {Primes} primes
 * @property {boolean} crumble Whether to show the last bite being eaten.
 */

/** Squares further than this from a bite just vanish, since hundreds crumbling would be slow. */
const CRUMBLING_REACH = 7;
/** @type {Line} */
const ONE_LINE = { start: "0", label: "0", stretch: null };

/** Whether the poison is drawn at the bottom left. */
export function isFlipped() {
  return document.documentElement.classList.contains("flipped");
}

/**
 * @param {Picture} picture
 * @param {Look} look
 */
export function drawBoard(picture, look) {
  /** @type {Tile[]} */
  const tiles = [];
  /**
   * The cells as one part for each line of `axis`, each made of the parts of the axis before.
   * @param {Cell[]} cells
   * @param {number} axis
   * @returns {HTMLElement[]}
   */
  const drawParts = (cells, axis) => {
    if (axis < 2) return [drawLayer(picture, cells, look, tiles)];
    return [...Map.groupBy(cells, (cell) => cell.place[axis] ?? 0)].map(([index, inside]) => {
      const line = picture.axes[axis]?.[index] ?? ONE_LINE;
      return drawPart(line, axis, look.primes, drawParts(inside, axis - 1));
    });
  };
  return { parts: drawParts(picture.cells, picture.axes.length - 1), tiles };
}

/**
 * A layer, carton or crate under its name. One that stands for many trails off like a stretch.
 * @param {Line} line
 * @param {number} axis
 * @param {Primes} primes
 * @param {HTMLElement[]} contents
 */
function drawPart(line, axis, primes, contents) {
  const title = element("p", { class: "title" }, typeset(nameLine(line, axis, primes)));
  const body = element("div", { class: "contents" }, ...contents);
  const part = element("div", { class: axis > 2 ? "part packed" : "part" }, body, title);
  if (line.stretch) {
    part.classList.add("run");
    part.append(element("div", { class: "trail" }, drawStretch(ONE_LINE, line)));
  }
  return part;
}

/**
 * @param {Picture} picture
 * @param {Cell[]} cells
 * @param {Look} look
 * @param {Tile[]} allTiles Gains this layer's tiles.
 */
function drawLayer(picture, cells, { primes, crumble }, allTiles) {
  const [rows, columns] = picture.axes;
  const { lengths, height } = primes ? { lengths: [], height: null } : picture;
  const rowHeaders = rows.map((row) => header("rowheader", row, primes?.[0]));
  const columnHeaders = columns.map((column) => header("columnheader", column, primes?.[1]));
  /** @type {Map<string, Tile>} */
  const tiles = new Map();
  const tileAt = (/** @type {number[]} */ ...place) => tiles.get(place.join());
  const bitten = cells.find((cell) => cell.state === "fresh")?.place ?? [0, 0];
  for (const cell of cells) {
    const [row, column] = cell.place;
    const lines = linesOf(picture, cell);
    const distance = row - bitten[0] + column - bitten[1];
    const crumbles = crumble && cell.state === "fresh" && distance <= CRUMBLING_REACH;
    const node = drawCell(cell, lines, primes, crumbles);
    if (crumbles) node.style.setProperty("--distance", `${distance}`);
    if (isGone(cell) && !node.classList.contains("gap")) {
      node.classList.toggle("torn-left", isSolid(tileAt(row, column - 1)));
      node.classList.toggle("torn-top", isSolid(tileAt(row - 1, column)));
    }
    const headers = [rowHeaders[row], columnHeaders[column]].filter((found) => !!found);
    const likeness = [node.className, cell.wins, cell.bitten_by, crumbles].join();
    tiles.set([row, column].join(), { cell, lines, node, headers, likeness });
  }
  allTiles.push(...tiles.values());

  const blank = () => element("div", { role: "gridcell" });
  const body = rowHeaders.map((label, row) => {
    const nodes = columns.map((_, column) => tileAt(row, column)?.node ?? blank());
    return element("div", { role: "row" }, label, ...nodes, lengthLabel(lengths[row]));
  });
  const lengthHeader = element("div", { role: "gridcell", class: "label length" });
  if (lengths.length) lengthHeader.append(element("small", {}, "length"));
  const head = element("div", { role: "row", class: "head" });
  head.append(blank(), ...columnHeaders, lengthHeader);
  const note = height ? `height ${height}` : "";
  const foot = element("div", { class: "label foot", "aria-hidden": "true" }, wrap(note));
  const layer = cells[0] ? linesOf(picture, cells[0]).slice(2) : [];
  const names = layer.map((line, index) => nameLine(line, index + 2, primes));
  const grid = element("div", { class: "board", role: "grid" });
  grid.ariaLabel = ["Board", note, ...names].filter(Boolean).join(", ");
  grid.append(...inOrder([head, ...body, foot]));
  measure(grid, picture.axes, lengths);
  return grid;
}

/**
 * Gives the grid its tracks, and the style sheet what it needs to fit them to the screen.
 * @param {HTMLElement} grid
 * @param {Picture["axes"]} axes
 * @param {string[]} lengths
 */
function measure({ style }, [rows, columns], lengths) {
  const room = (/** @type {Line} */ line) => `calc(var(--cell) * ${breadth(line)})`;
  const across = columns.map((line) => `minmax(var(--cell), ${room(line)})`);
  style.gridTemplateColumns = `max-content ${across.join(" ")} max-content`;
  style.gridTemplateRows = `auto ${inOrder(rows.map(room)).join(" ")} auto`;

  const total = (/** @type {Line[]} */ lines) => lines.reduce((sum, l) => sum + breadth(l), 0);
  const widest = (/** @type {string[]} */ labels) => Math.max(0, ...labels.map((l) => l.length));
  style.setProperty("--across", `${total(columns)}`);
  style.setProperty("--down", `${total(rows)}`);
  style.setProperty("--label-letters", `${widest(rows.map((row) => row.label))}`);
  style.setProperty("--length-letters", `${widest(lengths)}`);
}

/**
 * Whether it is one whole square, in which a bite beside it leaves tooth marks.
 * @param {Tile | undefined} tile
 */
function isSolid(tile) {
  return !!tile?.node.matches(".whole:not(.gap, .partial)");
}

/**
 * @param {"rowheader" | "columnheader"} role
 * @param {Line} line
 * @param {string | undefined} prime
 */
function header(role, line, prime) {
  const dots = role === "rowheader" ? "⋮" : "⋯";
  const label = line.stretch ? dots : wrap(prime ? power(prime, line) : line.label);
  return element("div", { role, class: "label" }, label);
}

/** @param {string} length */
function lengthLabel(length = "0") {
  const node = element("div", { role: "gridcell", class: "label length" });
  if (length === "0") return node;
  node.append(element("span", { class: "unseen" }, "length "), wrap(length));
  return node;
}

/** @param {string} label */
function wrap(label) {
  return element("span", {}, typeset(label));
}

/**
 * Puts rows, given from the poison's on, in their order on the screen.
 * @template T
 * @param {T[]} rows
 */
function inOrder(rows) {
  return isFlipped() ? rows.toReversed() : rows;
}
