// The Play section: the one game that is saved, and everything that may replace it.

import { Latest, Problem } from "./api.js";
import { play } from "./asking.js";
import { askToReplace, setupDialog, share } from "./dialogs.js";
import { button, element, find, showOnly } from "./dom.js";
import { downloadGame, readGame } from "./files.js";
import { listBites } from "./history.js";
import { gameLink, setupOf } from "./link.js";
import { dismiss, drawProblem, notify } from "./messages.js";
import { setAside, storeGame, storedGame, watchGame } from "./store.js";
import { Table } from "./table.js";

/** @import { Source, View } from "./api.js" */

const FIRST_GAME = setupOf("4x7", "medium", "you");
const WELCOME = "Welcome back. Carry on where you left off, or start a new game.";

const section = find("#play-section", HTMLElement);
/** Where the wait for a game is shown. */
const opening = find("#opening", HTMLElement);
const table = new Table(find("#game", HTMLElement), record);
const readings = new Latest();

/** Off until the stored game has been read or set aside, so that it is never written over. */
let saving = false;
/** @type {Promise<void> | undefined} The reading of the stored game, unless that has failed. */
let restoring;

export function startPlaying() {
  const setUp = setupDialog(begin);
  find("#new-game", HTMLElement).onclick = () =>
    attempt(async () => {
      await restore();
      setUp(table.view, isUnfinished(table.view));
    });
  find("#share-game", HTMLElement).onclick = () => table.view && share(gameLink(table.view));
  find("#download-game", HTMLElement).onclick = () =>
    table.view && downloadGame(`${table.view.save}\n`);
  const chooser = find("#game-file", HTMLInputElement);
  find("#load-game", HTMLElement).onclick = () => chooser.click();
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (file) void load(file);
  };
  watchGame(() => {
    restoring = undefined;
    void attempt(() => restore({ watching: true }));
  });
  // The tab that was to move for the computer may have been closed.
  addEventListener("focus", () => table.wake());
}

/** Sets out the stored game, or a first one, unless there is a game already. */
export function showGame() {
  return attempt(async () => {
    await restore();
    if (table.view) return;
    const first = await play({ game: { new: FIRST_GAME }, action: "show" }, opening);
    if (!table.view) table.seat(first);
  });
}

/**
 * Starts a game, after asking if that would end an unfinished one.
 * @param {Source} game
 * @param {HTMLElement} place Where to show a long wait.
 * @param {AbortSignal} [signal]
 * @returns {Promise<boolean>} Whether it started.
 */
export async function offer(game, place, signal) {
  dismiss("opening");
  await restore();
  const next = await play({ game, action: "show" }, place, signal);
  if (table.view && isUnfinished(table.view) && !(await askToReplace(table.view, next))) {
    return false;
  }
  begin(next);
  return true;
}

/** @param {File} file */
async function load(file) {
  dismiss("file");
  try {
    await offer({ saved: await readGame(file) }, opening);
  } catch (problem) {
    const why = drawProblem(problem, () => void load(file));
    notify("file", [`The file ${file.name} cannot be opened.`, why]);
  }
}

/** @param {View} view */
function begin(view) {
  dismiss("opening");
  moveOn();
  table.seat(view);
}

/** Clears away any link or file that came before the game in hand. */
function moveOn() {
  dismiss("link");
  dismiss("file");
  // A reload then goes on with the game, and does not open the link afresh.
  if (!section.hidden && location.hash.includes("=")) history.replaceState(null, "", "#play");
}

/** @param {View | undefined} view */
function isUnfinished(view) {
  return !!view && !view.winner && (view.can_undo || view.can_redo);
}

/** @param {() => Promise<void>} work */
async function attempt(work) {
  dismiss("opening");
  try {
    await work();
  } catch (problem) {
    notify("opening", [drawProblem(problem, () => void attempt(work))], []);
  }
}

/**
 * Reads the stored game, once.
 * @param {{watching?: boolean}} options Whether another tab has just stored it.
 */
function restore({ watching = false } = {}) {
  restoring ??= resume(watching);
  return restoring;
}

/**
 * @param {boolean} watching
 * @returns {Promise<void>}
 */
async function resume(watching) {
  const [save, signal] = [storedGame(), readings.begin()];
  saving = save === null;
  if (save === null) return;
  try {
    const view = await play({ game: { saved: save }, action: "show" }, opening, signal);
    // Another tab may have moved meanwhile, and word of that may still be on its way.
    if (storedGame() !== save) return await resume(true);
    dismiss("save");
    if (!watching && isUnfinished(view)) view.advice.push(WELCOME);
    // Saving is still off, since to store what was just read could only undo another tab's move.
    table.seat(view, { watching });
    saving = true;
    describe(view);
  } catch (problem) {
    if (signal.aborted) return restoring;
    if (problem instanceof Problem && !problem.passing) return explainKept(save, problem);
    restoring = undefined;
    throw problem;
  }
}

/**
 * A stored game that is damaged or newer is explained, and left in place.
 * @param {string} save
 * @param {Problem} problem
 */
function explainKept(save, problem) {
  const words = [
    element("strong", {}, "Your saved game cannot be opened: "),
    `${problem.message}. It has been kept. New games are not saved until you set it aside.`,
  ];
  const aside = () => {
    saving = setAside(save);
    if (saving) dismiss("save");
    else notify("storage", ["This browser has no room for a copy, so the game stays in place."]);
    if (table.view) record(table.view, false);
  };
  notify("save", words, [
    button("Download it", () => downloadGame(save)),
    button("Set it aside", aside),
  ]);
}

/**
 * @param {View} view
 * @param {boolean} byPerson
 */
function record(view, byPerson) {
  if (byPerson) moveOn();
  describe(view);
  if (!saving) return;
  if (storeGame(view.save)) dismiss("storage");
  else notify("storage", ["This browser would not store the game. Download it to keep it."], []);
}

/** @param {View} view */
function describe(view) {
  showOnly(section, view.primes ? "divisors" : view.picture.axes.length > 2 ? "box" : "bar");
  listBites(view);
}
