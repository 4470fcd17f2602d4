// Draws a picture from the server as a bar of chocolate: one grid, or for a box one a layer.

import { element, shape } from "./dom.js";
import { breadth, drawStretch, nameLine } from "./stretch.js";
import { typeset } from "./typeset.js";

/** @import { Cell, Line, Picture, Player } from "./api.js" */

/**
 * @typedef {object} Tile A cell as drawn.
 * @property {Cell} cell
 * @property {Line[]} lines Its row, its column and any layers.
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
function drawLayer({ axes, lengths }, cells, crumble) {
  const [rows, columns] = axes;
  const linesOf = (/** @type {Cell} */ cell) => axes.flatMap((a, n) => a[cell.place[n] ?? 0] ?? []);
  const cellAt = new Map(cells.map((cell) => [cell.place.slice(0, 2).join(), cell]));
  const stands = (/** @type {number[]} */ ...place) => !isGone(cellAt.get(place.join()));
  const [rowHeaders, columnHeaders] = [rows.map(rowHeader), columns.map(columnHeader)];
  const firstFresh = cells.find((cell) => cell.state === "fresh")?.place ?? [0, 0];

  /** @type {Tile[]} */
  const tiles = [];
  const body = rowHeaders.map((header, row) => {
    const nodes = columnHeaders.map((above, column) => {
      const cell = cellAt.get([row, column].join());
      if (!cell) return element("div", { role: "gridcell" });
      const node = drawCell(cell, linesOf(cell), crumble);
      node.classList.toggle(
        "torn-left",
        isGone(cell) &&
          stands(row, column - 1) &&
          !columns[column - 1]?.stretch &&
          !rows[row]?.stretch,
      );
      node.classList.toggle(
        "torn-top",
        isGone(cell) &&
          stands(row - 1, column) &&
          !rows[row - 1]?.stretch &&
          !columns[column]?.stretch,
      );
      const distance = row - firstFresh[0] + column - firstFresh[1];
      if (crumble) node.style.setProperty("--distance", String(Math.min(distance, 10)));
      tiles.push({ cell, lines: linesOf(cell), node, headers: [header, above] });
      return node;
    });
    return element("div", { role: "row" }, header, ...nodes, lengthLabel(lengths[row]));
  });

  const corner = () => element("div", { role: "gridcell", class: "label" });
  const head = element("div", { role: "row" }, corner(), ...columnHeaders, corner());
  const layer = nameSquare(cells[0] ? linesOf(cells[0]).slice(2) : [], []);
  const foot = element("div", { class: "label foot", "aria-hidden": "true" }, typeset(layer));
  const grid = element("div", { class: "board", role: "grid", "aria-label": layer || "Board" });
  grid.append(...inOrder([head, ...body, foot]));

  const track = (/** @type {Line} */ line) => `calc(var(--cell) * ${breadth(line)})`;
  const total = (/** @type {Line[]} */ lines) => lines.reduce((sum, l) => sum + breadth(l), 0);
  const widest = (/** @type {string[]} */ labels) => Math.max(0, ...labels.map((l) => l.length));
  const margins = 2.2 + 0.55 * widest(rows.map((row) => row.label)) + 0.6 * widest(lengths);
  grid.style.gridTemplateColumns = `auto ${columns.map(track).join(" ")} auto`;
  grid.style.gridTemplateRows = `auto ${inOrder(rows.map(track)).join(" ")} auto`;
  grid.style.setProperty("--across", String(total(columns)));
  grid.style.setProperty("--down", String(total(rows)));
  grid.style.setProperty("--margins", `${margins}rem`);
  return { grid, tiles };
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

/** @param {Cell | undefined} cell */
function isGone(cell) {
  return cell?.state !== "whole" && cell?.state !== "poison";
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
  node.title = `This row’s length is ${length}`;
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
