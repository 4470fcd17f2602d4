// One game on the page: its board, its players and its buttons. Each tip has a table too.

import { Latest } from "./api.js";
import { play } from "./asking.js";
import { caption, headline, news, playerName } from "./commentary.js";
import { find } from "./dom.js";
import { Fields } from "./fields.js";
import { setupLike } from "./link.js";
import { linesOf } from "./names.js";
import { Picker } from "./picking.js";
import { Remarks } from "./remarks.js";
import { Stage } from "./stage.js";
import { partsAt } from "./stretch.js";
import { typeset } from "./typeset.js";

/** @import { Action, OtherReading, Setup, Source, View } from "./api.js" */
/** @import { Tile } from "./board.js" */
/** @import { Means } from "./picking.js" */

/** The least time between a bite and the computer's answer, so that each can be seen. */
const REPLY_PAUSE_MS = 700;
const TYPING_PAUSE_MS = 250;

export class Table {
  /** @type {View | undefined} */
  view;
  #root;
  #stage = new Stage();
  #fields;
  #picker;
  #remarks;
  #changed;
  #requests = new Latest();
  #analysing = false;
  /** Whether an action that changes the game is on its way. Nothing else may overtake it. */
  #moving = false;
  /** Whether the computer has been asked for its move, though that may have failed. */
  #askedToReply = false;

  /**
   * @param {HTMLElement} parent
   * @param {(view: View, byPerson: boolean) => void} changed Told of each new state of the game.
   */
  constructor(parent, changed = () => {}) {
    const template = find("#table", HTMLTemplateElement).content;
    this.#root = find(".table", HTMLElement, document.importNode(template, true));
    this.#root.hidden = true;
    parent.append(this.#root);
    this.#changed = changed;
    this.#part(".caption").before(this.#stage.root);
    this.#remarks = new Remarks(this.#root, () =>
      this.#restart({ computer_first: this.view?.computer === "B" }),
    );
    this.#fields = new Fields(find("form", HTMLFormElement, this.#root), {
      typed: () => this.#typed(),
      entered: (texts) => this.#awaitsPerson() && this.#act({ bite: texts }),
    });
    this.#picker = new Picker(this.#stage.floor, {
      previewed: (tile, means) => this.#previewed(tile, means),
      chosen: (tile, along) => this.#choose(tile, along),
      isHeld: () => this.#fields.inUse,
    });

    this.#onPress("undo", () => this.#act("undo"));
    this.#onPress("redo", () => this.#act("redo"));
    this.#onPress("hint", () => this.#hint());
    this.#onPress("again", () => this.#restart({}));
    this.#onPress("analyse", () => this.#toggleAnalysis());
    document.addEventListener("flip", () => this.view && this.#draw(this.view, false));
  }

  /**
   * Sets out a game.
   * @param {View} view
   * @param {{watching?: boolean}} options Whether the computer's move must wait for `wake`.
   */
  seat(view, { watching = false } = {}) {
    this.#requests.cancel();
    this.#moving = this.#askedToReply = false;
    this.#fields.draft = undefined;
    this.#remarks.dropTrouble();
    this.#draw(view, false);
    this.#remarks.advise(view, ({ text }) => this.#restart({ position: text }));
    if (!watching) this.#changed(view, false);
    if (!watching || !view.computers_turn) this.#carryOn();
  }

  /** Lets the computer make a move that was left waiting. */
  wake() {
    if (this.view?.computers_turn && !this.#askedToReply) this.#act("reply");
  }

  /** @param {Action} action */
  #act(action) {
    if (this.view && !this.#moving) void this.#send({ saved: this.view.save }, action);
  }

  /** @param {Partial<Setup>} changes */
  #restart(changes) {
    if (this.view) void this.#send({ new: { ...setupLike(this.view), ...changes } }, "show");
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
    const { draft } = this.#fields;
    this.#moving = moves;
    this.#askedToReply = name === "reply";
    this.#remarks.dropTrouble();
    if (this.view) this.#say(".turn", headline(this.view));
    try {
      if (name === "aim") await pause(TYPING_PAUSE_MS);
      const seen = pause(name === "reply" ? REPLY_PAUSE_MS : 0);
      const view = await play({ game, action, analyse }, this.#remarks.wait, signal);
      if (name === "reply") await seen;
      if (signal.aborted) return;
      this.#moving = false;
      if (moves && this.#fields.draft === draft) this.#fields.draft = undefined;
      this.#receive(view, "new" in game ? "new" : name, moves);
    } catch (problem) {
      if (signal.aborted) return;
      this.#moving = false;
      if (this.view?.computers_turn) this.#say(".turn", "The computer has stopped");
      this.#remarks.complain(problem, () => void this.#send(game, action));
    }
  }

  /**
   * @param {View} view
   * @param {string} name The action that led to it.
   * @param {boolean} byPerson Whether a person moved.
   */
  #receive(view, name, byPerson) {
    const changed = view.save !== this.view?.save;
    this.#draw(view, name === "bite" || name === "reply");
    if (name === "point") this.#proposeAim(view);
    // A note on how a bite or a board was read would otherwise vanish with the reply.
    if (name !== "reply" || view.winner) {
      this.#remarks.advise(view, name === "aim" ? (offer) => this.#retype(offer) : undefined);
    }
    if (changed) this.#changed(view, byPerson);
    if (changed || view.computers_turn) this.#carryOn();
  }

  /** Asks for what follows a move. It comes apart from the move, which therefore shows at once. */
  #carryOn() {
    if (this.view?.computers_turn) this.#act("reply");
    else if (this.#analysing || this.#fields.draft) this.#refresh();
  }

  /** Asks for the game as it stands, with any analysis and any square that has been typed. */
  #refresh() {
    const { draft } = this.#fields;
    if (!this.#awaitsPerson()) return;
    this.#act(draft?.every((text) => text.trim()) ? { aim: draft } : "show");
  }

  #toggleAnalysis() {
    this.#analysing = !this.#analysing;
    this.#part("[name=analyse]").ariaPressed = String(this.#analysing);
    this.#refresh();
  }

  #hint() {
    this.#fields.draft = undefined;
    this.#unring();
    this.#act("hint");
  }

  #typed() {
    this.#unring();
    this.#refresh();
  }

  /** @param {OtherReading} offer */
  #retype({ field, text }) {
    const { draft } = this.#fields;
    if (!draft) return;
    this.#fields.propose(draft.with(field, text), field);
    this.#typed();
  }

  /** Takes the ring off the board, as soon as another square is asked for. */
  #unring() {
    for (const cell of this.view?.picture.cells ?? []) cell.aimed = false;
    this.#picker.restAim();
  }

  /**
   * The caption and the fields change only here, and so always agree with the ring.
   * @param {Tile | undefined} tile
   * @param {Means} means
   */
  #previewed(tile, means) {
    if (!this.view) return;
    if (means === "touch" || means === "keys") this.#fields.draft = undefined;
    this.#say(".caption", caption(this.view, tile, means, this.#fields.shown));
    const isDraft = !tile || (means === "offer" && this.#fields.draft);
    this.#fields.show(isDraft ? undefined : this.#fields.textsFor(tile.lines));
  }

  /**
   * @param {Tile} tile
   * @param {number[]} along How far down and across it was pressed, from 0 to 1.
   */
  #choose({ cell, lines }, along) {
    if (!lines.some((line) => line.stretch)) {
      return this.#act({ bite: lines.map((line) => line.start) });
    }
    const point = lines.map((line, axis) => ({
      from: line.start,
      before: this.view?.picture.axes[axis]?.[(cell.place[axis] ?? 0) + 1]?.start ?? null,
      parts: partsAt(line, along[axis] ?? 0),
    }));
    // The field takes the focus at once, since a phone opens its keyboard only during a tap.
    const texts = this.#fields.textsFor(lines);
    this.#fields.propose(texts, texts.indexOf(""));
    this.#unring();
    this.#act({ point });
  }

  /**
   * Fills the fields that a press on a stretch left empty.
   * @param {View} view
   */
  #proposeAim({ picture }) {
    const [aimed, { draft }] = [picture.cells.find((cell) => cell.aimed), this.#fields];
    if (!aimed || !draft) return;
    this.#fields.propose(this.#fields.textsFor(linesOf(picture, aimed)), draft.indexOf(""));
  }

  #awaitsPerson() {
    return !!this.view && !this.view.computers_turn && !this.view.winner;
  }

  /**
   * @param {View} view
   * @param {boolean} crumble
   */
  #draw(view, crumble) {
    const focused = document.activeElement;
    if (view !== this.view) this.#say(".turn", headline(view));
    this.view = view;
    const { winner, turn, picture, primes } = view;
    this.#root.hidden = false;
    this.#root.classList.toggle("over", !!winner);
    this.#root.dataset.player = winner ?? turn;
    this.#stage.floor.dataset.last = view.history.at(-1)?.player;
    for (const player of /** @type {const} */ (["A", "B"])) {
      const plate = `.player[data-player=${player}]`;
      this.#say(`${plate} .name`, playerName(view, player));
      this.#part(plate).classList.toggle("current", player === (winner ?? turn));
    }
    this.#say(".news", news(view));

    // Buttons are only marked as disabled, since a disabled one would lose the keyboard's focus.
    const usable = { undo: view.can_undo, redo: view.can_redo, hint: this.#awaitsPerson() };
    for (const [name, can] of Object.entries(usable)) {
      this.#part(`[name=${name}]`).ariaDisabled = String(!can);
    }
    this.#part("[name=again]").hidden = !winner;
    this.#fields.suit(view);
    this.#picker.attach(() => this.#stage.draw(picture, { primes, crumble }), this.#awaitsPerson());
    if (this.#root.contains(focused) && focused?.closest("[hidden]")) this.#picker.takeFocus();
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

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}
