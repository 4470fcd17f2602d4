// Shows that an element scrolls, since phones and many desktops hide their scroll bars.

import { element } from "./dom.js";

const EDGES = /** @type {const} */ (["left", "right", "top", "bottom"]);

/** Holds a scrolling element, and marks each edge beyond which there is more. */
export class Frame {
  root;
  #scroller;
  #signs = EDGES.map((edge) => ({
    edge,
    sign: element("div", { class: `more ${edge}`, "aria-hidden": "true", hidden: "" }),
  }));

  /** @param {HTMLElement} scroller */
  constructor(scroller) {
    this.#scroller = scroller;
    this.root = element("div", { class: "frame" });
    scroller.replaceWith(this.root);
    this.root.append(scroller, ...this.#signs.map(({ sign }) => sign));
    scroller.addEventListener("scroll", () => this.mark());
    new ResizeObserver(() => this.mark()).observe(scroller);
  }

  /** Call it when the contents change. */
  mark() {
    const { scrollLeft: left, scrollWidth, clientWidth } = this.#scroller;
    const { scrollTop: top, scrollHeight, clientHeight } = this.#scroller;
    const [right, bottom] = [scrollWidth - clientWidth - left, scrollHeight - clientHeight - top];
    const beyond = { left, right, top, bottom };
    for (const { edge, sign } of this.#signs) sign.hidden = beyond[edge] < 2;
  }

  /**
   * Scrolls to a part of the contents, if need be, and leaves the page where it is.
   * @param {Element} part
   */
  reveal(part) {
    const [inner, outer] = [part.getBoundingClientRect(), this.#scroller.getBoundingClientRect()];
    const shift = (/** @type {"left" | "top"} */ near, /** @type {"right" | "bottom"} */ far) =>
      inner[near] < outer[near] || inner[far] > outer[far]
        ? (inner[near] + inner[far] - outer[near] - outer[far]) / 2
        : 0;
    this.#scroller.scrollBy(shift("left", "right"), shift("top", "bottom"));
  }
}
