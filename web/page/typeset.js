// Raises the exponents in the solver's text, so that ω^(ω+1) looks as it does in a book.

import { element } from "./dom.js";

/** Deeper exponents would be too small to read, so they stay as they were written. */
const MOST_STOREYS = 3;

/**
 * @param {string} text
 * @returns {DocumentFragment}
 */
export function typeset(text, storeys = MOST_STOREYS) {
  const set = new DocumentFragment();
  let done = 0;
  for (const { index } of storeys > 0 ? text.matchAll(/\^[(\p{L}\d]/gu) : []) {
    const end = index < done ? undefined : endOfExponent(text, index + 1);
    if (end === undefined) continue;
    const bracket = text[index + 1] === "(" ? 1 : 0;
    const [from, to] = [index + 1 + bracket, end - bracket];
    const exponent = element("sup", {}, typeset(text.slice(from, to), storeys - 1));
    // The caret and the brackets stay, unseen, for screen readers and for copying.
    set.append(text.slice(done, index), unseen(text.slice(index, from)), exponent);
    if (bracket) set.append(unseen(")"));
    done = end;
  }
  set.append(text.slice(done));
  return set;
}

/**
 * @param {string} text
 * @param {number} start
 */
function endOfExponent(text, start) {
  if (text[start] !== "(") return start + (/^\d+/.exec(text.slice(start))?.[0].length ?? 1);
  for (let at = start, depth = 0; at < text.length; at++) {
    if (text[at] === "(") depth++;
    if (text[at] === ")" && --depth === 0) return at + 1;
  }
  return undefined;
}

/** @param {string} text */
function unseen(text) {
  return element("span", { class: "unseen" }, text);
}
