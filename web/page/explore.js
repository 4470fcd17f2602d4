// The Explore section: a question to the solver. The address follows it.

import { Latest } from "./api.js";
import { explore } from "./asking.js";
import { element, field, find, showOnly } from "./dom.js";
import { drawReply } from "./finding.js";
import { fieldsOf, questionLink } from "./link.js";
import { dismiss, drawProblem } from "./messages.js";

/** @import { OtherReading, Question } from "./api.js" */

const form = find("#query", HTMLFormElement);
const first = find("#query-text", HTMLInputElement);
const second = find("#query-second", HTMLInputElement);
const output = find("#finding", HTMLElement);
const status = find("#query-status", HTMLElement);
const requests = new Latest();

/** @type {Question} */
let current = { kind: "companion", texts: ["w,w"] };
/** @type {(() => void) | undefined} There is none until the current question is answered. */
let redraw;

export function startExploring() {
  form.addEventListener("change", showPrompt);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    pose([first.value, second.value]);
  });
  for (const chip of form.querySelectorAll(".chips button")) {
    const texts = ["value", "data-second"].map((name) => chip.getAttribute(name) ?? "");
    chip.addEventListener("click", () => pose(texts));
  }
  document.addEventListener("flip", () => redraw?.());
}

/**
 * Shows the question in the address. With none there, the last one is put there.
 * @param {Question} [question]
 */
export function showQuestion(question) {
  if (!question) history.replaceState(null, "", questionLink(current));
  const isNew = !!question && questionLink(question) !== questionLink(current);
  const asked = isNew || !redraw ? ask(question ?? current) : Promise.resolve();
  if (question) void asked.then(reveal);
}

/**
 * Asks a question of the reader's own, as a new step in the browser's history.
 * @param {string[]} texts
 */
function pose(texts, kind = field(form, "question")) {
  const question = { kind, texts: texts.slice(0, fieldsOf(kind).length) };
  const link = questionLink(question);
  if (link !== location.href) history.pushState(null, "", link);
  dismiss("link");
  void ask(question).then(reveal);
  reveal();
}

/** On a phone the answer stands below the form. */
function reveal() {
  const { top } = output.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) output.scrollIntoView();
}

/** @param {Question} question */
async function ask(question) {
  const signal = requests.begin();
  [current, redraw] = [question, undefined];
  find(`[name=question][value=${question.kind}]`, HTMLInputElement, form).checked = true;
  [first.value = "", second.value = ""] = question.texts;
  showPrompt();
  status.textContent = "Working";
  const working = element("div", { class: "card working" }, element("p", {}, "Working…"));
  output.replaceChildren(working);
  try {
    const reply = await explore(question, working, signal);
    if (signal.aborted) return;
    const take = (/** @type {OtherReading} */ offer) =>
      pose(question.texts.with(offer.field, offer.text), question.kind);
    redraw = () => output.replaceChildren(...drawReply(question, reply, take));
    redraw();
    const standing = "certainty" in reply ? ` This is ${reply.certainty}.` : "";
    status.textContent = [`${reply.headline}.${standing}`, ...reply.notes].join(" ");
  } catch (problem) {
    if (signal.aborted) return;
    output.replaceChildren(drawProblem(problem, () => void ask(question)));
    status.textContent = problem instanceof Error ? problem.message : "";
  }
}

function showPrompt() {
  const kind = field(form, "question");
  showOnly(form, kind);
  second.disabled = fieldsOf(kind).length < 2;
}
