// What stands under a game: advice, offers, best play, a long wait and trouble.

import { showBestPlay } from "./best-play.js";
import { button, element, find } from "./dom.js";
import { questionLink } from "./link.js";
import { drawOffer, drawProblem, sentence } from "./messages.js";

/** @import { OtherReading, View } from "./api.js" */

export class Remarks {
  /** Where a long wait is shown. */
  wait;
  #advice;
  #bestPlay;
  #trouble;
  #swap;

  /**
   * @param {HTMLElement} root
   * @param {() => void} swap
   */
  constructor(root, swap) {
    this.wait = find(".wait", HTMLElement, root);
    this.#advice = find(".advice", HTMLElement, root);
    this.#bestPlay = find(".best-play", HTMLElement, root);
    this.#trouble = find(".trouble", HTMLElement, root);
    this.#swap = swap;
  }

  /**
   * @param {View} view
   * @param {(offer: OtherReading) => void} [take] Without it, an offer is only a note.
   */
  advise(view, take) {
    const line = (/** @type {string} */ text) => {
      const offer = view.other_readings.find(({ note }) => note === text);
      return offer && take ? drawOffer(offer, take) : element("p", {}, ...sentence(text));
    };
    this.#advice.replaceChildren(...view.advice.map(line), ...this.#lesson(view));
    showBestPlay(this.#bestPlay, view.best_play);
  }

  /**
   * @param {unknown} problem
   * @param {() => void} retry
   */
  complain(problem, retry) {
    this.#trouble.replaceChildren(drawProblem(problem, retry));
  }

  dropTrouble() {
    this.#trouble.replaceChildren();
  }

  /** @param {View} view */
  #lesson({ lesson, lost_from_start, primes, start_text }) {
    if (!lesson) return [];
    const reason = element("p", {}, ...sentence(lesson));
    if (!lost_from_start) return [reason];
    const href = questionLink({ kind: primes ? "divisors" : "solve", texts: [start_text] });
    const choices = [element("a", { href }, "See why"), button("Swap who starts", this.#swap)];
    return [reason, element("div", { class: "buttons" }, ...choices)];
  }
}
