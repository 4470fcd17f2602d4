// The list of bites beside the saved game.

import { badge } from "./cell.js";
import { element, find } from "./dom.js";
import { Frame } from "./scrolling.js";
import { typeset } from "./typeset.js";

/** @import { Bite, View } from "./api.js" */

const list = find("#history", HTMLElement);
const frame = new Frame(list);

/** @param {View} view */
export function listBites({ start_name, level, seed, moves, history, legend, primes }) {
  const unlisted = moves.length - history.length;
  const cut = `These are the last ${history.length} of ${moves.length}. Download keeps them all.`;
  const repeat = `The seed ${seed} fixes the computer’s random choices. Give it in New game to repeat them.`;
  say("#start", `The game began on ${start_name}.`);
  say("#unlisted", unlisted ? cut : null);
  say("#legend", primes ? null : legend);
  say("#seed", level && repeat);
  list.replaceChildren(...history.map((bite) => listItem(bite, !!primes)));
  list.scrollTop = list.scrollHeight;
  frame.mark();
}

/**
 * @param {string} selector
 * @param {string | null} text
 */
function say(selector, text) {
  const part = find(selector, HTMLElement);
  part.hidden = !text;
  part.replaceChildren(typeset(text ?? ""));
}

/**
 * @param {Bite} bite
 * @param {boolean} isDivisor
 */
function listItem({ player, at, leaves, guess }, isDivisor) {
  const did = `${player} ${isDivisor ? "named" : "bit"} `;
  const words = element("span", {}, element("span", { class: "unseen" }, did));
  words.append(typeset(guess ? `${at} (a guess)` : at));
  if (!isDivisor) words.append(element("span", { class: "quiet" }, typeset(` leaving ${leaves}`)));
  return element("li", {}, badge(player), words);
}
