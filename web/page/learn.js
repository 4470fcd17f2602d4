// The Learn section: each tip gets a game of its own against Hard, apart from the saved one.

import { play } from "./asking.js";
import { element } from "./dom.js";
import { setupOf } from "./link.js";
import { drawProblem } from "./messages.js";
import { Table } from "./table.js";

/** Sets out every tip that has no game yet, so that the Tab key reaches them all. */
export function showTips() {
  for (const tip of document.querySelectorAll(".tip:not(:has(.practice))")) {
    void setOut(tip, tip.appendChild(element("div", { class: "practice" })));
  }
}

/**
 * @param {Element} tip
 * @param {HTMLElement} place
 */
async function setOut(tip, place) {
  const data = (/** @type {string} */ name) => tip.getAttribute(`data-${name}`) ?? "";
  const setup = setupOf(data("position"), "hard", data("first"));
  place.replaceChildren();
  try {
    const view = await play({ game: { new: setup }, action: "show" }, place);
    const table = new Table(place);
    table.seat(view, { watching: true });
    // The computer waits until the tip comes into view, so that its first bite is seen.
    const wake = (/** @type {IntersectionObserverEntry[]} */ entries) =>
      entries.some((entry) => entry.isIntersecting) && table.wake();
    new IntersectionObserver(wake, { threshold: 0.2 }).observe(place);
  } catch (problem) {
    place.append(drawProblem(problem, () => void setOut(tip, place)));
  }
}
