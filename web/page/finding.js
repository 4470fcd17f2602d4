// Sets out the reply to a question. Every sentence about the answer comes from the solver.

import { Problem } from "./api.js";
import { explore } from "./asking.js";
import { share } from "./dialogs.js";
import { button, element } from "./dom.js";
import { drawPassages } from "./explanation.js";
import { download } from "./files.js";
import { questionLink, setupOf } from "./link.js";
import { drawOffer, drawProblem, sentence } from "./messages.js";
import { offer } from "./play.js";
import { Stage } from "./stage.js";
import { typeset } from "./typeset.js";

/** @import { Finding, Formula, OtherReading, Question, Shown } from "./api.js" */

const SEALS = {
  proved: "✓ Proved",
  conditional: "△ Conditional",
  unknown: "? Unknown",
  open: "Unsolved problem",
};

/**
 * @param {Question} question
 * @param {Finding | Formula} reply
 * @param {(offer: OtherReading) => void} take
 */
export function drawReply(question, reply, take) {
  const notes = reply.notes.map((text) => {
    const other = reply.other_readings.find(({ note }) => note === text);
    if (other) return drawOffer(other, take);
    return element("p", { class: "notice" }, element("span", {}, ...sentence(text)));
  });
  if (!("certainty" in reply)) return [...notes, drawFormula(question, reply)];
  /** @type {HTMLElement[]} */
  const cards = [...notes];
  if (reply.tried) cards.push(drawTried(question, reply.tried));
  cards.push(drawAnswer(question, reply));
  if (reply.explanation.length) {
    const title = element("h2", {}, "Explanation");
    cards.push(card("explanation", title, ...drawPassages(reply.explanation)));
  }
  return cards;
}

/**
 * "Why not?" with its picture, which follows the reason.
 * @param {Question} question
 * @param {NonNullable<Finding["tried"]>} tried
 */
function drawTried(question, tried) {
  const [title, ...passages] = tried.explanation;
  const next = passages.findIndex(({ part }) => part !== "reason");
  const parts = drawPassages(passages);
  return card(
    "tried",
    element("h2", {}, title?.kind === "heading" ? typeset(title.text) : ""),
    element("p", {}, seal(tried.certainty)),
    ...parts.toSpliced(next < 0 ? parts.length : next, 0, ...drawShown(question, tried)),
  );
}

/**
 * @param {Question} question
 * @param {Formula} formula
 */
function drawFormula(question, { headline, ascii, latex }) {
  const spelling = (/** @type {string} */ name, /** @type {string} */ text) =>
    element("p", {}, element("span", { class: "quiet" }, name), " ", element("code", {}, text));
  return card(
    "answer",
    element("h2", {}, typeset(headline)),
    spelling("To type", ascii),
    spelling("LaTeX", latex),
    element("div", { class: "buttons" }, shareButton(question)),
  );
}

/**
 * @param {Question} question
 * @param {Finding} finding
 */
function drawAnswer(question, finding) {
  const { reading, headline, details, certainty, open_problem, basis } = finding;
  const grounds = element("div", { class: "grounds" });
  grounds.append(element("p", {}, seal(certainty), " ", open_problem ? seal("open") : ""));
  if (basis.opening) grounds.append(paragraph(basis.opening));
  const items = basis.items.map((text) => element("li", {}, typeset(text)));
  if (items.length) grounds.append(element("ol", {}, ...items));
  grounds.append(...basis.closing.map(paragraph));
  return card(
    "answer",
    element("p", { class: "quiet" }, typeset(`Read as ${reading}.`)),
    element("h2", {}, typeset(headline)),
    grounds,
    element("div", {}, ...details.map(paragraph)),
    ...drawShown(question, finding),
  );
}

/**
 * The picture of a position, and the buttons that act on it.
 * @param {Question} question
 * @param {Shown & {svg?: string | null}} shown
 */
function drawShown(question, { picture, playable, second_wins, legend, svg }) {
  const parts = legend.map((text) => element("p", { class: "quiet" }, typeset(text)));
  const stage = new Stage();
  if (picture) {
    Object.assign(stage.floor, {
      role: "img",
      ariaLabel: "A picture of the position",
      tabIndex: 0,
    });
    stage.draw(picture, { primes: null, crumble: false });
  }
  const buttons = element("div", { class: "buttons" });
  const trouble = element("div", { role: "alert" });
  const attempt = async (/** @type {() => Promise<void>} */ work) => {
    trouble.replaceChildren();
    try {
      await work();
    } catch (problem) {
      trouble.replaceChildren(drawProblem(problem, () => void attempt(work)));
      trouble.scrollIntoView({ block: "nearest" });
    }
  };
  if (playable) {
    const divisors = question.kind === "divisors";
    const position = (divisors && question.texts[0]) || playable;
    const start = (/** @type {string} */ first) => () =>
      attempt(async () => {
        const setup = { ...setupOf(position, "hard", first), divisors };
        if (await offer({ new: setup }, trouble)) location.hash = "play";
      });
    const [asA, asB] = second_wins ? ["", "primary"] : ["primary", ""];
    buttons.append(button("Play as A", start("you"), asA));
    buttons.append(button("Play as B", start("computer"), asB));
  }
  if (svg || (playable && question.kind !== "solve")) {
    const save = async () => {
      // The file says who wins, so any other question needs that one asked.
      const drawn = svg
        ? { svg }
        : await explore({ kind: "solve", texts: [`${playable}`] }, trouble);
      if (!("svg" in drawn && drawn.svg))
        throw new Problem({ message: "it has too many layers to draw" });
      download("chomp.svg", "image/svg+xml", drawn.svg);
    };
    buttons.append(button("Download picture", () => void attempt(save)));
  }
  buttons.append(shareButton(question));
  return [...(picture ? [stage.root] : []), ...parts, buttons, trouble];
}

/** @param {Question} question */
function shareButton(question) {
  return button("Share", () => share(questionLink(question)));
}

/** @param {keyof typeof SEALS} kind */
function seal(kind) {
  return element("strong", { class: `seal ${kind}` }, SEALS[kind]);
}

/**
 * @param {string} style
 * @param {(Node | string)[]} contents
 */
function card(style, ...contents) {
  return element("section", { class: `card ${style}` }, ...contents);
}

/** @param {string} text */
function paragraph(text) {
  return element("p", {}, typeset(text));
}
