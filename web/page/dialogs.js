// The three dialogs: setting up a game, replacing one, and sharing a link.

import { Latest } from "./api.js";
import { play } from "./asking.js";
import { field, find, showOnly } from "./dom.js";
import { setupOf } from "./link.js";
import { drawProblem } from "./messages.js";
import { typeset } from "./typeset.js";

/** @import { View } from "./api.js" */

/** The addresses that mean another computer to each reader. */
const LOCAL_HOSTS = ["", "127.0.0.1", "localhost", "[::1]"];

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Readies the dialog for a new game, and returns the function that opens it.
 * @param {(view: View) => void} start
 */
export function setupDialog(start) {
  const dialog = find("#setup", HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  const board = find("#setup-board", HTMLInputElement);
  const trouble = find("#setup-problem", HTMLElement);
  const presets = [...dialog.querySelectorAll(".chips button")];
  const requests = new Latest();
  /** @type {Record<string, string>} What was last typed for each game. */
  const starts = { chomp: "4x7", divisors: "720" };

  const refresh = () => {
    starts[field(form, "game")] = board.value;
    trouble.replaceChildren();
    showOnly(form, field(form, "game"));
    find("#setup-first", HTMLFieldSetElement).disabled = field(form, "opponent") === "friend";
    for (const chip of presets)
      chip.ariaPressed = String(chip.getAttribute("value") === board.value);
  };
  for (const chip of presets) {
    chip.addEventListener("click", () => {
      board.value = chip.getAttribute("value") ?? "";
      refresh();
    });
  }
  find("#setup-game", HTMLElement).addEventListener("input", () => {
    board.value = starts[field(form, "game")] ?? "";
  });
  form.addEventListener("input", refresh);
  find("[data-closes]", HTMLElement, dialog).addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.open || requests.cancel());

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const setup = setupOf(board.value, field(form, "opponent"), field(form, "first"));
    setup.divisors = field(form, "game") === "divisors";
    if (field(form, "seed").trim()) setup.seed = field(form, "seed");
    const signal = requests.begin();
    trouble.replaceChildren();
    try {
      const view = await play({ game: { new: setup }, action: "show" }, trouble, signal);
      dialog.close();
      start(view);
    } catch (problem) {
      if (signal.aborted) return;
      trouble.replaceChildren(drawProblem(problem));
      trouble.scrollIntoView({ block: "nearest" });
    }
  });

  // It opens on the settings of the game in hand, but for the seed, which would repeat that game.
  return (/** @type {View | undefined} */ current, /** @type {boolean} */ unfinished) => {
    if (current) {
      const { primes, level, computer, start_text } = current;
      const game = primes ? "divisors" : "chomp";
      for (const choice of [game, level ?? "friend", computer === "A" ? "computer" : "you"]) {
        find(`[type=radio][value=${choice}]`, HTMLInputElement, form).checked = true;
      }
      board.value = start_text;
    }
    find("#setup-seed", HTMLInputElement).value = "";
    find("details", HTMLDetailsElement, form).open = false;
    find("#setup-warning", HTMLElement).hidden = !unfinished;
    refresh();
    dialog.showModal();
  };
}

/**
 * @param {View} current
 * @param {View} next
 * @returns {Promise<boolean>}
 */
export function askToReplace(current, next) {
  const dialog = find("#replace", HTMLDialogElement);
  const text = `Playing ${next.start_name} would end your game on ${current.start_name}.`;
  find("#replace-text", HTMLElement).replaceChildren(typeset(text));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => {
    dialog.onclose = () => answer(dialog.returnValue === "replace");
  });
}

/** @param {string} link */
export function share(link) {
  const input = find("#share-link", HTMLInputElement);
  const status = find("#share-status", HTMLElement);
  input.value = link;
  status.textContent = "";
  showOnly(find("#share", HTMLElement), LOCAL_HOSTS.includes(location.hostname) ? "here" : "all");
  find("#share-copy", HTMLElement).onclick = async () => {
    input.select();
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = "Copied.";
    } catch {
      // A page that is not served securely has no clipboard.
      status.textContent = "Copy the selected link.";
    }
  };
  find("#share", HTMLDialogElement).showModal();
  input.select();
}
