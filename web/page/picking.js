// Picking a square with a mouse, a finger or the keyboard: first it is previewed, then chosen.

import { isFlipped } from "./board.js";
import { isBitable, isGone } from "./cell.js";

/** @import { Tile } from "./board.js" */

/** @type {Record<string, [down: number, across: number] | undefined>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * @typedef {"mouse" | "touch" | "keys" | "offer"} Means How a square came into view.
 *
 * @typedef {object} Listener
 * @property {(tile: Tile | undefined, means: Means) => void} previewed
 * @property {(tile: Tile, along: number[]) => void} chosen With how far down and across it.
 * @property {() => boolean} isHeld Whether a mouse that only passes by must leave the aim alone.
 */

export class Picker {
  /** @type {Tile[]} */
  #tiles = [];
  /** @type {Tile | undefined} */
  #aimed;
  /** @type {Means} */
  #means = "offer";
  /** @type {Tile | undefined} Where the keyboard is, or last was. */
  #cursor;
  #enabled = false;
  /** Whether the script is moving the focus, which must not aim: a second Enter would then eat. */
  #refocusing = false;
  #stage;
  #listener;

  /**
   * @param {HTMLElement} stage
   * @param {Listener} listener
   */
  constructor(stage, listener) {
    this.#stage = stage;
    this.#listener = listener;
    for (const type of /** @type {const} */ (["pointermove", "pointerdown"])) {
      stage.addEventListener(type, (event) => {
        if (event.pointerType !== "mouse" || (type === "pointermove" && listener.isHeld())) return;
        this.#aim(this.#tileAt(event), "mouse");
      });
    }
    stage.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "mouse") this.#aim(this.#suggested(), "offer");
    });
    stage.addEventListener("click", (event) => {
      // The second half of a double click would fall on a board that has changed.
      if (event.detail > 1 && this.#means === "mouse") return;
      const tile = this.#tileAt(event);
      this.#press(tile, "touch", tile ? shareOf(tile.node, event) : []);
    });
    stage.addEventListener("focusin", (event) => {
      const tile = this.#tileAt(event);
      this.#cursor = tile ?? this.#cursor;
      if (!this.#refocusing && tile?.node.matches(":focus-visible")) this.#aim(tile, "keys");
    });
    stage.addEventListener("keydown", (event) => this.#key(event));
  }

  /**
   * Takes over a newly drawn board.
   * @param {() => Tile[]} draw
   * @param {boolean} enabled Whether a person may bite.
   */
  attach(draw, enabled) {
    const hadFocus = this.#stage.contains(document.activeElement);
    const before = this.#cursor;
    this.#enabled = enabled;
    this.#stage.classList.toggle("playable", enabled);
    this.#tiles = draw().filter(({ cell }) => !isGone(cell));
    for (const { node, cell } of this.#tiles) {
      // Each layer is one stop for the Tab key.
      node.tabIndex = cell.place[0] + cell.place[1] === 0 ? 0 : -1;
    }
    const cursor = this.#suggested() ?? this.#nearest(before?.cell.place ?? []);
    if (cursor) this.#moveCursor(cursor);
    if (hadFocus) this.takeFocus();
    this.restAim();
  }

  /** Brings the keyboard to the board, without picking a square. */
  takeFocus() {
    this.#refocusing = true;
    this.#cursor?.node.focus({ preventScroll: true });
    this.#refocusing = false;
  }

  /** Puts the ring on the square that was put forward, or else takes it off. */
  restAim() {
    this.#ring(this.#suggested(), "offer");
  }

  /** The square that the solver put forward, as a hint or because it was typed. */
  #suggested() {
    return this.#tiles.find(({ cell }) => cell.aimed);
  }

  /** @param {Event} event */
  #tileAt({ target }) {
    return this.#tiles.find(({ node }) => target instanceof Node && node.contains(target));
  }

  /**
   * The last standing tile that is not beyond a place.
   * @param {number[]} place
   */
  #nearest(place) {
    return this.#tiles.findLast(({ cell }) => reaches(cell.place, place));
  }

  /**
   * @param {Tile | undefined} tile
   * @param {Means} means
   */
  #aim(tile, means) {
    if (this.#enabled && tile !== this.#aimed) this.#ring(tile, means);
  }

  /**
   * @param {Tile | undefined} tile
   * @param {Means} means
   */
  #ring(tile, means) {
    for (const header of this.#aimed?.headers ?? []) header.classList.remove("lit");
    for (const header of tile?.headers ?? []) header.classList.add("lit");
    const bite = tile && isBitable(tile.cell) ? tile : undefined;
    for (const { node, cell } of this.#tiles) {
      node.classList.toggle("doomed", !!bite && reaches(bite.cell.place, cell.place));
      node.classList.toggle("aimed", node === bite?.node);
    }
    [this.#aimed, this.#means] = [tile, means];
    this.#listener.previewed(tile, means);
  }

  /**
   * @param {Tile | undefined} tile
   * @param {Means} means
   * @param {number[]} along
   */
  #press(tile, means, along = []) {
    if (this.#enabled && tile && isBitable(tile.cell) && tile === this.#aimed) {
      this.#listener.chosen(tile, along);
    } else {
      this.#aim(tile, means);
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [from, step] = [this.#tileAt(event), STEPS[event.key]];
    if (!from || event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const [row, column, ...layers] = from.cell.place;
      const down = isFlipped() ? -step[0] : step[0];
      const goal = [Math.max(row + down, 0), Math.max(column + step[1], 0), ...layers];
      // Moving onto a shorter row lands on its end, as in a text editor.
      const inRow = (/** @type {Tile} */ { cell }) =>
        cell.place.every((at, axis) => axis === 1 || at === goal[axis]);
      const to =
        this.#tiles.findLast((tile) => inRow(tile) && reaches(tile.cell.place, goal)) ?? from;
      this.#moveCursor(to);
      to.node.focus();
      this.#aim(to, "keys");
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) this.#press(from, "keys");
    } else if (event.key === "Escape") {
      this.#aim(undefined, "keys");
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {Tile} tile */
  #moveCursor(tile) {
    tile.node.closest(".board")?.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    tile.node.tabIndex = 0;
    this.#cursor = tile;
  }
}

/**
 * How far from the poison's corner a press lies within a cell, down and across, from 0 to 1.
 * @param {HTMLElement} node
 * @param {MouseEvent} press
 */
function shareOf(node, { clientX, clientY }) {
  const { left, top, width, height } = node.getBoundingClientRect();
  const down = (clientY - top) / height;
  return [isFlipped() ? 1 - down : down, (clientX - left) / width];
}

/**
 * Whether `far` is drawn at or beyond `near` along every axis.
 * @param {number[]} near
 * @param {number[]} far
 */
function reaches(near, far) {
  return near.every((line, axis) => line <= (far[axis] ?? 0));
}
