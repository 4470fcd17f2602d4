// The Play section: the one game that is saved, and everything that may replace it.

import { Latest, Problem, play } from "./api.js";
import { badge } from "./board.js";
import { askToReplace, setupDialog, share } from "./dialogs.js";
import { button, element, find } from "./dom.js";
import { gameLink, setupOf } from "./link.js";
import { dismiss, drawProblem, notify } from "./messages.js";
import { setAside, storeGame, storedGame, watchGame } from "./store.js";
import { Table } from "./table.js";
import { typeset } from "./typeset.js";

/** @import { Bite, Setup, View } from "./api.js" */

const FIRST_GAME = setupOf("4x7", "medium", "you");
const WELCOME = "Welcome back. Carry on where you left off, or start a new game.";

const table = new Table(find("#game", HTMLElement), record);
const openings = new Latest();

/** Off until the stored game has been read or set aside, so that it is never written over. */
let saving = false;
let opening = Promise.resolve();

export function startPlaying() {
  const setUp = setupDialog((view) => table.seat(view));
  find("#new-game", HTMLElement).onclick = async () => {
    await resumed();
    setUp(table.view, isUnfinished(table.view));
  };
  find("#share-game", HTMLElement).onclick = () => table.view && share(gameLink(table.view));
  watchGame((save) => void resume(save, true));
  opening = resume(storedGame(), false);
}

/** Waits for the stored game, and tries again if the server was away. */
async function resumed() {
  await opening;
  if (!table.view) await resume(storedGame(), false);
}

/**
 * Starts a game, after asking if that would end an unfinished one.
 * @param {Setup} setup
 * @returns {Promise<boolean>} Whether it started.
 */
export async function offer(setup) {
  await resumed();
  const next = await play({ game: { new: setup }, action: "show" });
  if (table.view && isUnfinished(table.view) && !(await askToReplace(table.view, next))) {
    return false;
  }
  table.seat(next);
  return true;
}

/** @param {View | undefined} view */
function isUnfinished(view) {
  return !!view && !view.winner && (view.can_undo || view.can_redo);
}

/**
 * @param {string | null} save
 * @param {boolean} watching Whether another tab has just stored it.
 */
async function resume(save, watching) {
  const signal = openings.begin();
  saving = false;
  try {
    const view = save === null ? undefined : await read(save, signal);
    if (view) {
      if (!watching && isUnfinished(view)) view.advice.push(WELCOME);
      table.seat(view, { watching });
      list(view);
    } else if (!table.view) {
      saving = save === null;
      table.seat(await play({ game: { new: FIRST_GAME }, action: "show" }, signal));
    }
    dismiss("server");
  } catch (problem) {
    if (signal.aborted) return;
    notify("server", [drawProblem(problem, () => void resume(storedGame(), false))], []);
  }
}

/**
 * The stored game, or nothing if it is damaged or newer. Then it is explained, and left in place.
 * @param {string} save
 * @param {AbortSignal} signal
 */
async function read(save, signal) {
  try {
    const view = await play({ game: { saved: save }, action: "show" }, signal);
    saving = true;
    dismiss("save");
    return view;
  } catch (problem) {
    if (!(problem instanceof Problem) || problem.passing) throw problem;
    const words = [
      element("strong", {}, "Your saved game cannot be opened: "),
      `${problem.message}. It has been kept. New games are not saved until you set it aside.`,
    ];
    const aside = () => {
      saving = setAside(save);
      if (saving) dismiss("save");
      else notify("storage", ["This browser has no room for a copy, so the game stays in place."]);
      if (table.view) record(table.view);
    };
    notify("save", words, [
      button("Download it", () => download(save)),
      button("Set it aside", aside),
    ]);
    return undefined;
  }
}

/** @param {string} save */
function download(save) {
  const href = URL.createObjectURL(new Blob([save], { type: "application/json" }));
  element("a", { href, download: "chomp-game.json" }).click();
  URL.revokeObjectURL(href);
}

/** @param {View} view */
function record(view) {
  list(view);
  if (!saving) return;
  if (storeGame(view.save)) dismiss("storage");
  else notify("storage", ["This browser would not store the game, so it ends with the page."], []);
}

/** @param {View} view */
function list({ start_name, level, seed, history }) {
  const start = `The game began on ${start_name}${level ? `, with seed ${seed}` : ""}.`;
  find("#start", HTMLElement).replaceChildren(typeset(start));
  const bites = find("#history", HTMLElement);
  bites.replaceChildren(...history.map(listItem));
  bites.scrollTop = bites.scrollHeight;
}

/** @param {Bite} bite */
function listItem({ player, at, leaves, guess }) {
  const words = element("span", {}, element("span", { class: "unseen" }, `${player} bit `));
  words.append(typeset(guess ? `${at} (a guess)` : at));
  words.append(element("span", { class: "quiet" }, typeset(` leaving ${leaves}`)));
  return element("li", {}, badge(player), words);
}
