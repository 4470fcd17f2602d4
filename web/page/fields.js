// The fields in which a square is typed. They hold the square in view, or else what was typed.

import { element, find } from "./dom.js";
import { AXES, divisorAt } from "./names.js";

/** @import { Line, View } from "./api.js" */
/** @import { Primes } from "./names.js" */

export class Fields {
  /** @type {string[] | undefined} What was typed, until it is bitten or something else is picked. */
  draft;
  #form;
  /** @type {Primes} */
  #primes = null;

  /**
   * @param {HTMLFormElement} form
   * @param {{typed: () => void, entered: (texts: string[]) => void}} listener
   */
  constructor(form, { typed, entered }) {
    this.#form = form;
    form.addEventListener("input", () => {
      const texts = this.#texts();
      this.draft = texts.some(Boolean) ? texts : undefined;
      typed();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      entered(this.#texts());
    });
  }

  /** Whether the player is in the middle of typing, and so must not be overwritten. */
  get inUse() {
    return !!this.draft && this.#form.contains(document.activeElement);
  }

  get shown() {
    return !this.#form.hidden;
  }

  /**
   * Gives the game a field for each axis, unless every square can be pointed at.
   * @param {View} view
   */
  suit({ winner, picture, primes }) {
    this.#primes = primes;
    const hasStretch = picture.axes.flat().some((line) => line.stretch);
    this.#form.hidden = !!winner || !(primes || hasStretch);
    if (this.#form.hidden) this.draft = undefined;
    const names = primes ? ["divisor"] : AXES.slice(0, picture.axes.length);
    if (this.#inputs().length === names.length) return;
    const plain = { required: "", autocapitalize: "off", spellcheck: "false" };
    const labels = names.map((name) => {
      const title = name.charAt(0).toUpperCase() + name.slice(1);
      return element("label", {}, title, element("input", { name, ...plain }));
    });
    find(".fields", HTMLElement, this.#form).replaceChildren(...labels);
  }

  /**
   * What to type for a cell. A field is left empty where the cell stands for many.
   * @param {Line[]} lines
   */
  textsFor(lines) {
    if (this.#primes) return [divisorAt(lines, this.#primes)];
    return lines.map((line) => (line.stretch ? "" : line.start));
  }

  /** @param {string[]} texts */
  show(texts = this.draft ?? []) {
    for (const [index, input] of this.#inputs().entries()) {
      const text = texts[index] ?? "";
      if (input.value !== text) input.value = text;
      input.style.setProperty("--letters", `${text.length}`);
    }
  }

  /**
   * Makes `texts` the draft, with one field selected, ready to be typed over.
   * @param {string[]} texts
   * @param {number} index
   */
  propose(texts, index) {
    this.draft = texts;
    this.show();
    this.#inputs()[index]?.focus();
    this.#inputs()[index]?.select();
  }

  #inputs() {
    return [...this.#form.querySelectorAll("input")];
  }

  #texts() {
    return this.#inputs().map((input) => input.value);
  }
}
