// The Explore section: a question to the solver, and its answer with a picture and the reason.

import { Latest, explore } from "./api.js";
import { drawBoard } from "./board.js";
import { share } from "./dialogs.js";
import { button, element, field, find } from "./dom.js";
import { drawExplanation } from "./explanation.js";
import { questionLink, setupOf } from "./link.js";
import { drawProblem, sentence } from "./messages.js";
import { offer } from "./play.js";
import { typeset } from "./typeset.js";

/** @import { Finding, Question } from "./api.js" */

const SEALS = { proved: "✓ Proved", conditional: "△ Conditional", unknown: "? Unknown" };

const form = find("#query", HTMLFormElement);
const input = find("#query-text", HTMLInputElement);
const output = find("#finding", HTMLElement);
const status = find("#query-status", HTMLElement);
const requests = new Latest();
let redraw = () => {};

export function startExploring() {
  void ask("companion", "w,w");
  form.addEventListener("change", showPrompt);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void ask(chosenQuestion(), input.value);
  });
  for (const chip of form.querySelectorAll(".chips button")) {
    chip.addEventListener(
      "click",
      () => void ask(chosenQuestion(), chip.getAttribute("value") ?? ""),
    );
  }
  document.addEventListener("flip", () => redraw());
}

/**
 * @param {Question} question
 * @param {string} text
 */
export async function ask(question, text) {
  find(`[value=${question}]`, HTMLInputElement, form).checked = true;
  input.value = text;
  showPrompt();
  const signal = requests.begin();
  const link = questionLink(question, text);
  status.textContent = "Working";
  output.replaceChildren(element("p", { class: "card working" }, "Working…"));
  try {
    const finding = await explore(question, text, signal);
    redraw = () =>
      output.replaceChildren(drawAnswer(finding, link), drawExplanation(finding.explanation));
    status.textContent = `${finding.headline}. This is ${finding.certainty}.`;
  } catch (problem) {
    if (signal.aborted) return;
    redraw = () => output.replaceChildren(drawProblem(problem, () => void ask(question, text)));
    status.textContent = problem instanceof Error ? problem.message : "";
  }
  redraw();
}

/** @returns {Question} */
function chosenQuestion() {
  return field(form, "question") === "solve" ? "solve" : "companion";
}

function showPrompt() {
  for (const part of form.querySelectorAll("[data-question]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-question") !== chosenQuestion());
  }
}

/**
 * @param {Finding} finding
 * @param {string} link
 */
function drawAnswer(finding, link) {
  const { reading, notes, headline, details, picture, playable } = finding;
  const proviso = finding.certainty === "conditional" ? ["If those hold:"] : [];
  const card = element(
    "section",
    { class: "card answer" },
    element("p", { class: "quiet" }, typeset(`Read as ${reading}.`)),
    ...notes.map((note) =>
      element("p", { class: "notice" }, element("span", {}, ...sentence(note))),
    ),
    element("h2", {}, typeset(headline)),
    drawCertainty(finding),
    element("div", {}, ...[...proviso, ...details].map(paragraph)),
  );
  if (picture) {
    const label = { role: "img", "aria-label": "A picture of the position", tabindex: "0" };
    drawBoard(card.appendChild(element("div", { class: "stage", ...label })), picture);
  }
  const buttons = card.appendChild(element("div", { class: "buttons" }));
  if (playable) {
    const start = async (/** @type {string} */ first) => {
      try {
        if (await offer(setupOf(playable, "hard", first))) location.hash = "play";
      } catch (problem) {
        buttons.after(drawProblem(problem));
      }
    };
    const [asA, asB] = finding.second_wins ? ["", "primary"] : ["primary", ""];
    buttons.append(button("Play as A", () => void start("you"), asA));
    buttons.append(button("Play as B", () => void start("computer"), asB));
  }
  buttons.append(button("Share", () => share(link)));
  return card;
}

/** @param {Finding} finding */
function drawCertainty({ certainty, grounds, assumptions = [], reason, detail, remarks = [] }) {
  const words = {
    proved: `by ${grounds}.`,
    conditional: "It is not proved, but it is true if:",
    unknown: `because ${detail}.`,
  };
  const seal = element("strong", { class: `seal ${certainty}` }, SEALS[certainty]);
  const block = element("div", {}, element("p", {}, seal, " ", words[certainty]));
  if (assumptions.length) {
    block.append(element("ol", {}, ...assumptions.map((text) => element("li", {}, typeset(text)))));
  }
  block.append(...remarks.map(paragraph));
  if (reason === "budget") {
    block.append(paragraph("The command line allows more time and memory than this page."));
  }
  return block;
}

/** @param {string} text */
function paragraph(text) {
  return element("p", {}, typeset(text));
}
