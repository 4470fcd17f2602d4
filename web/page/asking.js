// Requests as the page makes them: one that takes long shows its progress, and can be cancelled.

import * as api from "./api.js";
import { button, element } from "./dom.js";

/** @import { Action, Finding, Formula, Question, Source, Watcher } from "./api.js" */

/** A wait that is shorter than this would only flicker. */
const BRIEF_SECONDS = 0.7;

/**
 * @param {{game: Source, action: Action, analyse?: boolean}} request
 * @param {HTMLElement} place Where to show a long wait.
 * @param {AbortSignal} [signal]
 */
export function play(request, place, signal) {
  return watched(place, signal, api.play.bind(null, request));
}

/**
 * @param {Question} question
 * @param {HTMLElement} place Where to show a long wait.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Finding | Formula>}
 */
export function explore({ kind, texts }, place, signal) {
  const given = texts.length > 1 ? texts : (texts[0] ?? "");
  return watched(place, signal, api.explore.bind(null, kind, given));
}

/**
 * @template T
 * @param {HTMLElement} place
 * @param {AbortSignal | undefined} signal
 * @param {(signal: AbortSignal, watch: Watcher) => Promise<T>} request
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
