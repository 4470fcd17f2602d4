// Sets out the solver's explanation: headings, paragraphs and tables.

import { element } from "./dom.js";
import { typeset } from "./typeset.js";

/** @import { Passage } from "./api.js" */

/** @param {Passage[]} passages */
export function drawExplanation(passages) {
  const title = element("h2", {}, "Explanation");
  return element("section", { class: "card explanation" }, title, ...passages.map(drawPassage));
}

/** @param {Passage} passage */
function drawPassage(passage) {
  if (passage.kind !== "table") {
    return element(passage.kind === "heading" ? "h3" : "p", {}, typeset(passage.text));
  }
  const { columns, rows } = passage;
  const titles = columns.map((title) => element("th", { scope: "col" }, typeset(title)));
  const leftOut = () => element("td", { colspan: String(columns.length) }, "⋮");
  const body = rows.map((row) => {
    const cells = row.map((cell) => element("td", {}, typeset(cell)));
    return element("tr", {}, ...(cells.length ? cells : [leftOut()]));
  });
  const head = element("thead", {}, element("tr", {}, ...titles));
  const table = element("table", {}, head, element("tbody", {}, ...body));
  return element("div", { class: "scroller", tabindex: "0" }, table);
}
