// Sets out the solver's explanation: headings, paragraphs and tables.

import { element } from "./dom.js";
import { Frame } from "./scrolling.js";
import { typeset } from "./typeset.js";

/** @import { Passage } from "./api.js" */

/**
 * The reason and the small cases, and then the general theorem folded under its heading.
 * @param {Passage[]} passages
 */
export function drawPassages(passages) {
  const shown = passages.filter(({ part }) => part !== "theorem").map(drawPassage);
  const [title, ...theorem] = passages.filter(({ part }) => part === "theorem");
  if (title?.kind !== "heading") return passages.map(drawPassage);
  const summary = element("summary", {}, typeset(title.text));
  const body = element("div", {}, ...theorem.map(drawPassage));
  return [...shown, element("details", { class: "theorem" }, summary, body)];
}

/** @param {Passage} passage */
function drawPassage(passage) {
  if (passage.kind === "table") return drawTable(passage);
  return element(passage.kind === "heading" ? "h3" : "p", {}, typeset(passage.text));
}

/** @param {{columns: string[], rows: string[][]}} table */
function drawTable({ columns, rows }) {
  const titles = columns.map((title) => element("th", { scope: "col" }, typeset(title)));
  const leftOut = () => element("td", { colspan: String(columns.length) }, "⋮");
  const body = rows.map((row) => {
    const cells = row.map((cell) => element("td", {}, typeset(cell)));
    return element("tr", {}, ...(cells.length ? cells : [leftOut()]));
  });
  const head = element("thead", {}, element("tr", {}, ...titles));
  const table = element("table", {}, head, element("tbody", {}, ...body));
  return new Frame(element("div", { class: "scroller", tabindex: "0" }, table)).root;
}
