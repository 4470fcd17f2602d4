// The place where a board stands. It scrolls if it must, and keeps every label readable.

import { drawBoard, isFlipped } from "./board.js";
import { element } from "./dom.js";
import { Frame } from "./scrolling.js";
import { typeset } from "./typeset.js";

/** @import { Picture } from "./api.js" */
/** @import { Look, Tile } from "./board.js" */

/** How much of its column a label may fill. A longer one needs more space to stand apart. */
const FILL = { short: 0.9, long: 0.75 };

/** @param {Element} header */
function isLong({ clientWidth, firstElementChild: label }) {
  if (!label) return false;
  const fill = label.textContent.length > 2 ? FILL.long : FILL.short;
  return label.getBoundingClientRect().width > clientWidth * fill;
}

export class Stage {
  floor = element("div", { class: "stage" });
  #frame = new Frame(this.floor);
  /** Stands in for the lengths at the rows' ends, when those would be out of view. */
  #lengths = element("p", { class: "lengths", hidden: "" });
  root = element("div", {}, this.#frame.root, this.#lengths);
  /** @type {HTMLElement | undefined} */
  #spotlit;
  #fittedWidth = 0;
  /** @type {Tile[]} */
  #tiles = [];
  /** All that is drawn but the cells' states. */
  #outline = "";

  constructor() {
    const refit = () => this.floor.offsetWidth !== this.#fittedWidth && this.#fit();
    new ResizeObserver(() => requestAnimationFrame(refit)).observe(this.floor);
  }

  /**
   * @param {Picture} picture
   * @param {Look} look
   */
  draw(picture, look) {
    const tiles = this.#mount(picture, look);
    const lengths = picture.axes[0].flatMap((row, index) => {
      const length = look.primes ? undefined : picture.lengths[index];
      if (!length || length === "0") return [];
      return row.stretch ? [length, "…"] : length;
    });
    const listed = lengths.join(", ");
    this.#lengths.replaceChildren(listed && typeset(`Row lengths: ${listed}`));
    const spotlit =
      tiles.find(({ cell }) => cell.aimed) ??
      tiles.find(({ cell }) => cell.bitten_by && cell.state === "fresh") ??
      tiles.find(({ cell }) => cell.wins);
    this.#spotlit = spotlit?.node;
    this.#fit();
    return tiles;
  }

  /**
   * Replaces only the cells that have changed, if nothing else has. On a large bar that is quicker.
   * @param {Picture} picture
   * @param {Look} look
   */
  #mount(picture, look) {
    const { parts, tiles } = drawBoard(picture, look);
    const places = picture.cells.map((cell) => cell.place);
    const outline = JSON.stringify([{ ...picture, cells: places }, look.primes, isFlipped()]);
    const standing = outline === this.#outline ? this.#tiles : [];
    if (!standing.length) this.floor.replaceChildren(...parts);
    this.#outline = outline;
    this.#tiles = tiles.map((tile, index) => {
      const old = standing[index];
      if (old?.likeness === tile.likeness) return { ...old, cell: tile.cell };
      old?.node.replaceWith(tile.node);
      return { ...tile, headers: (old ?? tile).headers };
    });
    const digits = [...this.floor.querySelectorAll(".divisor")].map((it) => it.textContent.length);
    this.floor.style.setProperty("--digits", `${Math.max(0, ...digits)}`);
    this.floor.classList.toggle("layered", picture.axes.length > 2);
    return this.#tiles;
  }

  #fit() {
    const { floor } = this;
    floor.classList.remove("crowded");
    const headers = [...floor.querySelectorAll("[role=columnheader]")];
    for (const header of headers) header.classList.remove("long");
    this.#fittedWidth = floor.offsetWidth;
    if (!this.#fittedWidth) return;

    const crowded = !!this.#lengths.textContent && floor.scrollWidth > floor.clientWidth;
    floor.classList.toggle("crowded", crowded);
    this.#lengths.hidden = !crowded;
    // All are measured before any is changed, so that the board is laid out only once more.
    for (const header of headers.filter(isLong)) header.classList.add("long");
    if (this.#spotlit) this.#frame.reveal(this.#spotlit);
    this.#frame.mark();
  }
}
