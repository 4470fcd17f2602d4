// The Learn section: each tip gets a game of its own against Hard, apart from the saved one.

import { play } from "./api.js";
import { element } from "./dom.js";
import { setupOf } from "./link.js";
import { drawProblem } from "./messages.js";
import { Table } from "./table.js";

export function startLearning() {
  // A tip's game starts as it comes into view, so that the computer's first bite is seen.
  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        watcher.unobserve(target);
        void setOut(target, target.appendChild(element("div")));
      }
    },
    { threshold: 0.2 },
  );
  document.querySelectorAll(".tip").forEach((tip) => watcher.observe(tip));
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
    const view = await play({ game: { new: setup }, action: "show" });
    new Table(place).seat(view);
  } catch (problem) {
    place.append(drawProblem(problem, () => void setOut(tip, place)));
  }
}
