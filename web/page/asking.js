// Requests as the page makes them: one that takes long shows its progress, and can be cancelled.

import * as api from "./api.js";
import { button, element } from "./dom.js";

/** @import { Action as Plain, Passage, Picture, Watcher } from "./api.js" */

/**
 * @typedef {api.Setup & {divisors?: boolean, bites?: string[][]}} Setup
 * @typedef {{saved: string} | {new: Setup}} Source
 * @typedef {{from: string, before: string | null, parts: number[]}} Pointer
 * @typedef {Plain | {point: Pointer[]}} Action
 * @typedef {{note: string, field: number, text: string}} OtherReading
 *
 * @typedef {object} Story
 * @property {string} start_text
 * @property {string[] | null} primes In a divisor game, the prime of each axis.
 * @property {string[][]} moves
 * @property {string | null} legend
 * @property {OtherReading[]} other_readings
 * @property {string | null} lesson
 * @property {boolean} lost_from_start
 *
 * @typedef {api.View & Story} View
 */

/**
 * @typedef {object} Question
 * @property {string} kind
 * @property {string[]} texts One for each of its fields.
 *
 * @typedef {object} Shown The position that an answer is about.
 * @property {Picture | null} picture
 * @property {string | null} playable
 * @property {boolean} second_wins
 * @property {string[]} legend
 *
 * @typedef {object} Grounds
 * @property {{opening: string | null, items: string[], closing: string[]}} basis
 * @property {boolean} [open_problem]
 * @property {string | null} svg
 * @property {Shown & {certainty: api.Finding["certainty"], explanation: Passage[]} | null} tried
 *
 * @typedef {{notes: string[], other_readings: OtherReading[], headline: string}} Reply
 * @typedef {Reply & api.Finding & Shown & Grounds} Finding
 * @typedef {Reply & {ascii: string, latex: string}} Formula
 */

/** A wait that is shorter than this would only flicker. */
const BRIEF_SECONDS = 0.7;

/**
 * @param {{game: Source, action: Action, analyse?: boolean}} request
 * @param {HTMLElement} place Where to show a long wait.
 * @param {AbortSignal} [signal]
 */
export function play(request, place, signal) {
  const sent = /** @type {Parameters<typeof api.play>[0]} */ (request);
  return /** @type {Promise<View>} */ (watched(place, signal, api.play.bind(null, sent)));
}

/**
 * @param {Question} question
 * @param {HTMLElement} place Where to show a long wait.
 * @param {AbortSignal} [signal]
 */
export function explore({ kind, texts }, place, signal) {
  const given = /** @type {string} */ (texts.length > 1 ? texts : texts[0]);
  const request = api.explore.bind(null, /** @type {api.Question} */ (kind), given);
  return /** @type {Promise<Finding | Formula>} */ (watched(place, signal, request));
}

/**
 * @param {HTMLElement} place
 * @param {AbortSignal | undefined} signal
 * @param {(signal: AbortSignal, watch: Watcher) => Promise<unknown>} request
 */
async function watched(place, signal, request) {
  const cancelled = new AbortController();
  const words = element("span");
  const bar = element("progress", { "aria-label": "Progress" });
  const cancel = button("Cancel", () => cancelled.abort());
  const box = element("div", { class: "waiting" }, element("div", {}, words, bar), cancel);
  /** @type {Watcher} */
  const watch = ({ task, fraction, seconds }) => {
    if (seconds < BRIEF_SECONDS) return;
    words.textContent = `Working for ${Math.round(seconds)} s${task ? `: ${task}` : ""}`;
    if (fraction === null) bar.removeAttribute("value");
    else bar.value = fraction;
    if (!box.parentNode) place.append(box);
  };
  try {
    return await request(AbortSignal.any([cancelled.signal, ...(signal ? [signal] : [])]), watch);
  } finally {
    box.remove();
  }
}
