// Problems and notices, as the page shows them.

import { Problem } from "./api.js";
import { button, element, find } from "./dom.js";
import { typeset } from "./typeset.js";

/**
 * Makes a sentence of the server's words, whose `quoted` parts become code.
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
 * Shows a notice above the page, in place of any other on the same topic.
 * @param {string} topic
 * @param {(Node | string)[]} words
 * @param {HTMLButtonElement[]} choices
 */
export function notify(topic, words, choices = [button("Dismiss", () => dismiss(topic))]) {
  dismiss(topic);
  const notice = element("div", { class: "notice", "data-topic": topic });
  notice.append(element("div", {}, ...words), element("div", { class: "buttons" }, ...choices));
  find("#notices", HTMLElement).append(notice);
}

/** @param {string} topic */
export function dismiss(topic) {
  document.querySelector(`#notices [data-topic="${topic}"]`)?.remove();
}
