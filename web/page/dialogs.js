// The three dialogs: setting up a game, replacing one, and sharing a link.

import { Latest, play } from "./api.js";
import { field, find } from "./dom.js";
import { setupOf } from "./link.js";
import { drawProblem } from "./messages.js";
import { typeset } from "./typeset.js";

/** @import { View } from "./api.js" */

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

  const refresh = () => {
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
  form.addEventListener("input", refresh);
  find("[data-closes]", HTMLElement, dialog).addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => requests.begin());

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const setup = setupOf(board.value, field(form, "opponent"), field(form, "first"));
    if (field(form, "seed").trim()) setup.seed = field(form, "seed");
    const signal = requests.begin();
    try {
      start(await play({ game: { new: setup }, action: "show" }, signal));
      dialog.close();
    } catch (problem) {
      if (!signal.aborted) trouble.replaceChildren(drawProblem(problem));
    }
  });

  return (/** @type {View | undefined} */ current, /** @type {boolean} */ unfinished) => {
    if (current) {
      find(`[value=${current.level ?? "friend"}]`, HTMLInputElement, form).checked = true;
    }
    find("#setup-warning", HTMLElement).hidden = !unfinished;
    trouble.replaceChildren();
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
  find("#share-copy", HTMLElement).onclick = async () => {
    input.select();
    status.textContent = await navigator.clipboard.writeText(link).then(
      () => "Copied.",
      () => "Copy the selected link.",
    );
  };
  find("#share", HTMLDialogElement).showModal();
  input.select();
}
