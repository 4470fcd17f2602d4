// Picking a square with a mouse, a finger or the keyboard: first it is previewed, then chosen.

import { isFlipped } from "./board.js";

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
 * @property {(tile: Tile) => void} chosen
 */

export class Picker {
  /** @type {Tile[]} */
  #tiles = [];
  /** @type {Tile | undefined} */
  #aimed;
  /** @type {Tile | undefined} Where the keyboard is, or last was. */
  #cursor;
  #enabled = false;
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
        if (event.pointerType === "mouse") this.#aim(this.#tileAt(event), "mouse");
      });
    }
    stage.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "mouse") this.#aim(this.#suggested(), "offer");
    });
    stage.addEventListener("click", (event) => this.#press(this.#tileAt(event), "touch"));
    stage.addEventListener("focusin", (event) => {
      const tile = this.#tileAt(event);
      this.#cursor = tile ?? this.#cursor;
      if (tile?.node.matches(":focus-visible")) this.#aim(tile, "keys");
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
    this.#tiles = draw().filter(({ node }) => node.classList.contains("whole"));
    this.#aimed = undefined;
    this.#enabled = enabled;
    this.#stage.classList.toggle("playable", enabled);
    for (const { node, cell } of this.#tiles) {
      // Each layer is one stop for the Tab key.
      node.tabIndex = cell.place[0] + cell.place[1] === 0 ? 0 : -1;
    }
    const suggested = this.#suggested();
    const cursor = suggested ?? (before && this.#nearest(before.cell.place));
    if (cursor) this.#moveCursor(cursor);
    if (hadFocus) cursor?.node.focus({ preventScroll: true });
    if (suggested) {
      this.#aim(suggested, "offer");
      suggested.node.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  /** The square that the server put forward, as a hint or because it was typed. */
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
    if (!this.#enabled || tile === this.#aimed) return;
    for (const header of this.#aimed?.headers ?? []) header.classList.remove("lit");
    for (const header of tile?.headers ?? []) header.classList.add("lit");
    const bite = tile?.cell.state === "whole" ? tile : undefined;
    for (const { node, cell } of this.#tiles) {
      node.classList.toggle("doomed", !!bite && reaches(bite.cell.place, cell.place));
      node.classList.toggle("aimed", node === bite?.node);
    }
    this.#aimed = tile;
    this.#listener.previewed(tile, means);
  }

  /**
   * @param {Tile | undefined} tile
   * @param {Means} means
   */
  #press(tile, means) {
    if (this.#enabled && tile?.cell.state === "whole" && tile === this.#aimed) {
      this.#listener.chosen(tile);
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
    for (const { node } of this.#tiles) {
      if (tile.node.closest(".board")?.contains(node)) node.tabIndex = node === tile.node ? 0 : -1;
    }
    this.#cursor = tile;
  }
}

/**
 * Whether `far` is drawn at or beyond `near` along every axis.
 * @param {number[]} near
 * @param {number[]} far
 */
function reaches(near, far) {
  return near.every((line, axis) => line <= (far[axis] ?? 0));
}
