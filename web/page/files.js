// Files that the page gives and takes.

import { Problem } from "./api.js";
import { element } from "./dom.js";

/** The library refuses a longer save, so a larger file is not even read. */
const LARGEST_GAME_MIB = 4;
/** Some browsers fetch a download only after the click has returned. */
const DOWNLOAD_LIFE_MS = 60_000;

/**
 * @param {string} name
 * @param {string} type
 * @param {string} contents
 */
export function download(name, type, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/** @param {string} save */
export function downloadGame(save) {
  download("chomp-game.json", "application/json", save);
}

/** @param {File} file */
export function readGame(file) {
  if (file.size > LARGEST_GAME_MIB * 2 ** 20) {
    const message = `it is larger than any saved game, at over ${LARGEST_GAME_MIB} MiB`;
    throw new Problem({ message });
  }
  return file.text().catch(() => {
    throw new Problem({ message: "the browser could not read it" });
  });
}
