// Problems and notices, as the page shows them.

import { Problem } from "./api.js";
import { button, element, find } from "./dom.js";
import { typeset } from "./typeset.js";

/** @import { OtherReading } from "./api.js" */

/** A longer reading would not fit on a button, and its note quotes it anyway. */
const LONGEST_ON_BUTTON = 16;

/**
 * Makes a sentence of the solver's words, whose `quoted` parts become code.
 * @param {string} text
 */
export function sentence(text) {
  const whole = text.replace(/^[a-z](?=[a-z]| [a-z])/, (first) => first.toUpperCase());
  const parts = (/[.?!]$/.test(whole) ? whole : `${whole}.`).split("`");
  return parts.map((part, index) => (index % 2 ? element("code", {}, part) : typeset(part)));
}

/**
 * @param {unknown} problem Anything but a `Problem` is a fault in the script, and is thrown on.
 * @param {() => void} [retry]
 */
export function drawProblem(problem, retry) {
  if (!(problem instanceof Problem)) throw problem;
  const title = element("strong", {}, ...sentence(problem.message));
  const box = element("div", { class: "problem" }, title);
  if (problem.excerpt) {
    const [before = "", fault, after = ""] = problem.excerpt;
    box.append(element("code", {}, before, element("mark", {}, fault || "␣"), after));
  }
  if (problem.hint) box.append(element("p", {}, ...sentence(problem.hint)));
  if (retry && problem.passing) box.append(element("div", {}, button("Try again", retry)));
  return box;
}

/**
 * A note that offers another reading of what was typed, with a button that takes it.
 * @param {OtherReading} offer
 * @param {(offer: OtherReading) => void} take
 */
export function drawOffer(offer, take) {
  const name = offer.text.length > LONGEST_ON_BUTTON ? "that" : offer.text;
  const taker = button(`Use ${name} instead`, () => take(offer), "primary");
  const title = element("strong", {}, "Is this what you meant?");
  const note = element("p", {}, ...sentence(offer.note));
  return element("div", { class: "notice offer" }, title, note, element("div", {}, taker));
}

/**
 * Shows a notice above the page, in place of any other on the same topic.
 * @param {string} topic
 * @param {(Node | string)[]} words
 * @param {HTMLButtonElement[]} choices
 */
export function notify(topic, words, choices = [button("Dismiss", () => dismiss(topic))]) {
  const isNew = !dismiss(topic);
  const notice = element("div", { class: "notice", "data-topic": topic });
  notice.append(element("div", {}, ...words), element("div", { class: "buttons" }, ...choices));
  find("#notices", HTMLElement).append(notice);
  if (isNew) notice.scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} topic
 * @returns {boolean} Whether there was such a notice.
 */
export function dismiss(topic) {
  const notice = document.querySelector(`#notices [data-topic="${topic}"]`);
  notice?.remove();
  return !!notice;
}
