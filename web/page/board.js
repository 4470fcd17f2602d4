// Draws a picture from the server as a bar of chocolate: one grid, or for a box one a layer.

import { element, shape } from "./dom.js";
import { breadth, drawStretch, nameLine } from "./stretch.js";
import { typeset } from "./typeset.js";

/** @import { Cell, Line, Picture, Player } from "./api.js" */

/**
 * @typedef {object} Tile A cell as drawn.
 * @property {Cell} cell
 * @property {Line[]} lines
 * @property {HTMLElement} node
 * @property {HTMLElement[]} headers
 */

const SKULL =
  "M12 1C6.2 1 2.5 4.9 2.5 10.2c0 3 1.3 5.2 3.5 6.5V20a2 2 0 0 0 2 2h1.3v-3h1.4v3h2.6v-3h1.4v3H16a2 2 0 0 0 2-2v-3.3c2.2-1.3 3.5-3.5 3.5-6.5C21.5 4.9 17.8 1 12 1zM8 8.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zm8 0a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zm-4 4.7-1.5 3h3z";

/** The most characters of a label that lie flat over one column. */
const FLAT_LABEL = 4;

/** Whether the poison is drawn at the bottom left. */
export function isFlipped() {
  return document.documentElement.classList.contains("flipped");
}

/** @param {Player} player */
export function badge(player) {
  return element("span", { class: "badge", "data-player": player, "aria-hidden": "true" }, player);
}

/**
 * A cell's row, its column and any layers.
 * @param {Picture} picture
 * @param {Cell} cell
 */
export function linesOf({ axes }, { place }) {
  return place.flatMap((line, axis) => axes[axis]?.[line] ?? []);
}

/**
 * Such as "row 1, column 2".
 * @param {Line[]} lines
 * @param {string[]} nouns
 */
export function nameSquare(lines, nouns = ["row", "column"]) {
  return lines.map((line, axis) => nameLine(nouns[axis] ?? "layer", line)).join(", ");
}

/**
 * @param {HTMLElement} stage
 * @param {Picture} picture
 * @param {{crumble?: boolean}} options Whether to show the last bite being eaten.
 * @returns {Tile[]}
 */
export function drawBoard(stage, picture, { crumble = false } = {}) {
  const layers = Map.groupBy(picture.cells, (cell) => cell.place.slice(2).join());
  const grids = [...layers.values()].map((cells) => drawLayer(picture, cells, crumble));
  stage.classList.toggle("layered", picture.axes.length > 2);
  stage.replaceChildren(...grids.map(({ grid }) => grid));
  return grids.flatMap(({ tiles }) => tiles);
}

/**
 * @param {Picture} picture
 * @param {Cell[]} cells
 * @param {boolean} crumble
 */
function drawLayer(picture, cells, crumble) {
  const [rows, columns] = picture.axes;
  const [rowHeaders, columnHeaders] = [rows.map(rowHeader), columns.map(columnHeader)];
  /** @type {Map<string, Tile>} */
  const tiles = new Map();
  const tileAt = (/** @type {number[]} */ ...place) => tiles.get(place.join());
  const bitten = cells.find((cell) => cell.state === "fresh")?.place ?? [0, 0];
  for (const cell of cells) {
    const [row, column] = cell.place;
    const lines = linesOf(picture, cell);
    const node = drawCell(cell, lines, crumble);
    if (isGone(cell) && !node.matches(".gap")) {
      node.classList.toggle("torn-left", isSolid(tileAt(row, column - 1)));
      node.classList.toggle("torn-top", isSolid(tileAt(row - 1, column)));
      node.style.setProperty("--distance", `${Math.min(row - bitten[0] + column - bitten[1], 10)}`);
    }
    const headers = [rowHeaders[row], columnHeaders[column]].filter((header) => !!header);
    tiles.set([row, column].join(), { cell, lines, node, headers });
  }

  const blank = () => element("div", { role: "gridcell" });
  const body = rowHeaders.map((header, row) => {
    const nodes = columns.map((_, column) => tileAt(row, column)?.node ?? blank());
    return element("div", { role: "row" }, header, ...nodes, lengthLabel(picture.lengths[row]));
  });
  const lengthHeader = element("div", { role: "gridcell", class: "label length" });
  if (picture.lengths.length) lengthHeader.append(element("small", {}, "length"));
  const head = element("div", { role: "row" }, blank(), ...columnHeaders, lengthHeader);
  const layer = nameSquare(cells[0] ? linesOf(picture, cells[0]).slice(2) : [], []);
  const title = picture.height ? `height ${picture.height}` : layer;
  const foot = element("div", { class: "label foot", "aria-hidden": "true" }, wrap(title));
  const grid = element("div", { class: "board", role: "grid" });
  grid.ariaLabel = title ? `Board, ${title}` : "Board";
  grid.append(...inOrder([head, ...body, foot]));
  measure(grid, picture);
  return { grid, tiles: [...tiles.values()] };
}

/**
 * Gives the grid its tracks, and the style sheet what it needs to fit them to the screen.
 * @param {HTMLElement} grid
 * @param {Picture} picture
 */
function measure({ style }, { axes: [rows, columns], lengths }) {
  const room = (/** @type {Line} */ line) => `calc(var(--cell) * ${breadth(line)})`;
  const across = columns.map((line) => `minmax(var(--cell), ${room(line)})`);
  style.gridTemplateColumns = `max-content ${across.join(" ")} max-content`;
  style.gridTemplateRows = `auto ${inOrder(rows.map(room)).join(" ")} auto`;

  const total = (/** @type {Line[]} */ lines) => lines.reduce((sum, l) => sum + breadth(l), 0);
  const widest = (/** @type {string[]} */ labels) => Math.max(0, ...labels.map((l) => l.length));
  const letters = widest(rows.map((row) => row.label)) + widest(lengths);
  style.setProperty("--across", `${total(columns)}`);
  style.setProperty("--down", `${total(rows)}`);
  style.setProperty("--margins", `${1.8 + 0.55 * letters}rem`);
}

/**
 * @param {Cell} cell
 * @param {Line[]} lines
 * @param {boolean} crumble
 */
function drawCell(cell, lines, crumble) {
  const node = element("div", { role: "gridcell", "aria-label": describe(cell, lines) });
  node.classList.add("cell", isGone(cell) ? "eaten" : "whole", cell.state);
  const [row, column] = lines;
  if (row && column && (row.stretch || column.stretch)) {
    node.classList.add("gap");
    node.append(drawStretch(row, column));
  } else if (!isGone(cell) || (crumble && cell.state === "fresh")) {
    node.append(element("div", { class: "piece" }));
  }
  if (cell.state === "poison") {
    const skull = { class: "skull", viewBox: "0 0 24 23", "aria-hidden": "true" };
    node.append(shape("svg", skull, shape("path", { d: SKULL })));
  }
  if (cell.wins) node.append(element("span", { class: "star", "aria-hidden": "true" }, "★"));
  if (cell.bitten_by) node.append(badge(cell.bitten_by));
  return node;
}

/**
 * @param {Cell} cell
 * @param {Line[]} lines
 */
function describe(cell, lines) {
  const facts = [
    nameSquare(lines),
    cell.state === "poison" && "the poison",
    isGone(cell) && "eaten",
    cell.wins && "winning bite",
  ];
  return facts.filter(Boolean).join(", ");
}

/** @param {Cell} cell */
function isGone({ state }) {
  return state === "fresh" || state === "eaten";
}

/**
 * Whether it is one whole square, in which a bite beside it leaves tooth marks.
 * @param {Tile | undefined} tile
 */
function isSolid(tile) {
  return !!tile?.node.matches(".whole:not(.gap)");
}

/** @param {Line} row */
function rowHeader({ label, stretch }) {
  return element("div", { role: "rowheader", class: "label" }, stretch ? "⋮" : wrap(label));
}

/** @param {Line} column */
function columnHeader({ label, stretch }) {
  const style = !stretch && label.length > FLAT_LABEL ? "label long" : "label";
  return element("div", { role: "columnheader", class: style }, stretch ? "⋯" : wrap(label));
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
