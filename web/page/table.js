// One game on the page: its board, its players and its buttons. Each tip has a table too.

import { Latest, play } from "./api.js";
import { drawBoard } from "./board.js";
import { caption, headline, news, playerName } from "./commentary.js";
import { element, find } from "./dom.js";
import { drawProblem, sentence } from "./messages.js";
import { Picker } from "./picking.js";
import { typeset } from "./typeset.js";

/** @import { Action, Source, View } from "./api.js" */
/** @import { Tile } from "./board.js" */

/** The least time between a bite and the computer's answer, so that each can be seen. */
const REPLY_PAUSE_MS = 700;
const TYPING_PAUSE_MS = 250;

export class Table {
  /** @type {View | undefined} */
  view;
  #root;
  #stage;
  #form;
  #picker;
  #changed;
  #requests = new Latest();
  #analysing = false;
  /** Whether an action that changes the game is on its way. Nothing else may overtake it. */
  #moving = false;

  /**
   * @param {HTMLElement} parent
   * @param {(view: View) => void} changed Told of each new state of the game.
   */
  constructor(parent, changed = () => {}) {
    const template = find("#table", HTMLTemplateElement).content;
    this.#root = find(".table", HTMLElement, document.importNode(template, true));
    this.#root.hidden = true;
    parent.append(this.#root);
    this.#changed = changed;
    this.#stage = this.#part(".stage");
    this.#form = find("form", HTMLFormElement, this.#root);
    this.#picker = new Picker(this.#stage, {
      previewed: (tile, means) =>
        this.view && this.#say(".caption", caption(this.view, tile, means)),
      chosen: (tile) => this.#choose(tile),
    });

    this.#onPress("undo", () => this.#act("undo"));
    this.#onPress("redo", () => this.#act("redo"));
    this.#onPress("hint", () => this.#act("hint"));
    this.#onPress("again", () => this.#rematch());
    this.#onPress("analyse", () => this.#toggleAnalysis());
    this.#form.addEventListener("input", () => this.#previewTyped());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#awaitsPerson()) this.#act({ bite: this.#typed() });
    });
    // The tab that was to move for the computer may have been closed.
    addEventListener("focus", () => this.view?.computers_turn && this.#act("reply"));
    document.addEventListener("flip", () => this.view && this.#draw(this.view, false));
  }

  /**
   * Sets out a game.
   * @param {View} view
   * @param {{watching?: boolean}} options Whether another tab plays it, and moves for the computer.
   */
  seat(view, { watching = false } = {}) {
    this.#requests.begin();
    this.#moving = false;
    this.#draw(view, false);
    if (watching) return;
    this.#changed(view);
    this.#carryOn(view);
  }

  /** @param {Action} action */
  #act(action) {
    if (this.view && !this.#moving) void this.#send({ saved: this.view.save }, action);
  }

  #rematch() {
    if (!this.view) return;
    const { start: position, level, computer } = this.view;
    void this.#send({ new: { position, level, computer_first: computer === "A" } }, "show");
  }

  /**
   * @param {Source} game
   * @param {Action} action
   */
  async #send(game, action) {
    const signal = this.#requests.begin();
    const name = typeof action === "string" ? action : Object.keys(action).join();
    const moves = "new" in game || ["bite", "undo", "redo"].includes(name);
    const analyse = this.#analysing && !moves && name !== "reply";
    this.#moving = moves;
    if (name === "hint" || analyse) this.#say(".advice", "Thinking…");
    try {
      if (name === "aim") await pause(TYPING_PAUSE_MS);
      const seen = pause(name === "reply" ? REPLY_PAUSE_MS : 0);
      const view = await play({ game, action, analyse }, signal);
      if (name === "reply") await seen;
      if (signal.aborted) return;
      this.#moving = false;
      const changed = view.save !== this.view?.save;
      if (changed) this.#form.reset();
      // A note on how a bite was read would otherwise vanish with the reply.
      if (name === "reply") view.advice.push(...(this.view?.advice ?? []));
      this.#draw(view, name === "bite" || name === "reply");
      if (changed) this.#changed(view);
      if (changed || view.computers_turn) this.#carryOn(view);
    } catch (problem) {
      if (signal.aborted) return;
      this.#moving = false;
      if (this.view) this.#draw(withoutAim(this.view), false);
      const retry = () => void this.#send(game, action);
      this.#part(".trouble").replaceChildren(drawProblem(problem, retry));
    }
  }

  /**
   * Asks for what follows a move. It comes apart from the move, which therefore shows at once.
   * @param {View} view
   */
  #carryOn(view) {
    if (view.computers_turn) this.#act("reply");
    else if (this.#analysing && !view.winner) this.#act("show");
  }

  #toggleAnalysis() {
    this.#analysing = !this.#analysing;
    this.#part("[name=analyse]").ariaPressed = String(this.#analysing);
    if (!this.view?.computers_turn) this.#act("show");
  }

  /** @param {Tile} tile */
  #choose({ lines }) {
    const stretch = lines.findIndex((line) => line.stretch);
    const at = lines.map((line) => line.start);
    if (stretch < 0) return this.#act({ bite: at });
    const inputs = this.#inputs();
    inputs.forEach((input, axis) => (input.value = at[axis] ?? ""));
    inputs[stretch]?.focus();
    inputs[stretch]?.select();
    this.#previewTyped();
  }

  #previewTyped() {
    if (!this.#awaitsPerson()) return;
    const typed = this.#typed();
    this.#act(typed.every((text) => text.trim()) ? { aim: typed } : "show");
  }

  #awaitsPerson() {
    return !!this.view && !this.view.computers_turn && !this.view.winner;
  }

  /**
   * @param {View} view
   * @param {boolean} crumble
   */
  #draw(view, crumble) {
    this.view = view;
    const { winner, turn, picture } = view;
    this.#root.hidden = false;
    this.#root.classList.toggle("over", !!winner);
    this.#root.dataset.player = winner ?? turn;
    this.#stage.dataset.last = view.history.at(-1)?.player;
    for (const player of /** @type {const} */ (["A", "B"])) {
      const plate = `.player[data-player=${player}]`;
      this.#say(`${plate} .name`, playerName(view, player));
      this.#part(plate).classList.toggle("current", player === (winner ?? turn));
    }
    this.#say(".turn", headline(view));
    this.#say(".news", news(view));
    this.#say(".caption", caption(view));
    this.#part(".advice").replaceChildren(
      ...view.advice.map((line) => element("p", {}, ...sentence(line))),
    );
    this.#part(".trouble").replaceChildren();
    this.#picker.attach(() => drawBoard(this.#stage, picture, { crumble }), this.#awaitsPerson());
    this.#drawControls(view);
  }

  /** @param {View} view */
  #drawControls({ winner, can_undo, can_redo, picture }) {
    // Buttons are only marked as disabled, since a disabled one would lose the keyboard's focus.
    const usable = { undo: can_undo, redo: can_redo, hint: this.#awaitsPerson() };
    for (const [name, can] of Object.entries(usable)) {
      this.#part(`[name=${name}]`).ariaDisabled = String(!can);
    }
    const again = this.#part("[name=again]");
    const focused = document.activeElement;
    again.hidden = !winner;
    this.#form.hidden = !!winner || !picture.axes.flat().some((line) => line.stretch);
    if (
      focused instanceof HTMLElement &&
      this.#root.contains(focused) &&
      focused.closest("[hidden]")
    ) {
      this.#part(winner ? "[name=again]" : ".cell[tabindex='0']").focus({ preventScroll: true });
    }

    const layers = picture.axes.length - 2;
    if (this.#inputs().length === picture.axes.length) return;
    const layer = () => element("label", {}, "Layer", element("input", { required: "" }));
    this.#part(".layers").replaceChildren(...Array.from({ length: layers }, layer));
  }

  #inputs() {
    return [...this.#form.querySelectorAll("input")];
  }

  #typed() {
    return this.#inputs().map((input) => input.value);
  }

  /**
   * @param {string} name
   * @param {() => void} press
   */
  #onPress(name, press) {
    const button = this.#part(`button[name=${name}]`);
    button.addEventListener("click", () => button.ariaDisabled !== "true" && press());
  }

  /**
   * Text that has not changed is left alone, or a screen reader would repeat it.
   * @param {string} selector
   * @param {string} text
   */
  #say(selector, text) {
    const part = this.#part(selector);
    if (part.textContent !== text) part.replaceChildren(typeset(text));
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, HTMLElement, this.#root);
  }
}

/**
 * @param {View} view
 * @returns {View}
 */
function withoutAim(view) {
  const cells = view.picture.cells.map((cell) => ({ ...cell, aimed: false }));
  return { ...view, picture: { ...view.picture, cells } };
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}
