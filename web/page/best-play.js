// The part of the analysis that a small finite board has: the length of the game, and every bite.

import { element, find } from "./dom.js";

/** @import { BestPlay } from "./api.js" */

/**
 * Fills in `root`, and leaves its table open or shut as the player had it.
 * @param {HTMLElement} root
 * @param {BestPlay | null} bestPlay
 */
export function showBestPlay(root, bestPlay) {
  const table = bestPlay?.table;
  root.hidden = !bestPlay;
  find(".lasts", HTMLElement, root).textContent = bestPlay?.length ?? "";
  find("details", HTMLElement, root).hidden = !table;
  find(".key", HTMLElement, root).textContent = table?.legend ?? "";
  find("table", HTMLElement, root).replaceChildren(...(table ? drawTable(table) : []));
}

/** @param {NonNullable<BestPlay["table"]>} table */
function drawTable({ columns, rows }) {
  const titles = columns.map((title) => element("th", { scope: "col" }, title));
  const lines = rows.map(({ wins, cells: [name, ...rest] }) =>
    element(
      "tr",
      { class: wins ? "winning" : "losing" },
      element("th", { scope: "row" }, name),
      ...rest.map((cell) => element("td", {}, cell)),
    ),
  );
  return [element("thead", {}, element("tr", {}, ...titles)), element("tbody", {}, ...lines)];
}
