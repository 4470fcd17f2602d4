// What the browser keeps between visits: the game, and where the poison is drawn.

const GAME = "chomp.game";
const FLIPPED = "chomp.poison-at-bottom";

export function storedGame() {
  return load(GAME);
}

/**
 * @param {string} save
 * @returns {boolean} Whether the browser took it.
 */
export function storeGame(save) {
  return keep(GAME, save);
}

/**
 * Keeps a copy of a game that could not be read, under a key that nothing writes to again.
 * @param {string} save
 * @returns {boolean} Whether the browser took it.
 */
export function setAside(save) {
  return keep(`${GAME}.kept.${Date.now()}`, save);
}

/** @param {() => void} listener Told when another tab stores a game. */
export function watchGame(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === GAME && newValue !== null) listener();
  });
}

export function storedFlip() {
  return load(FLIPPED) === "true";
}

/** @param {boolean} flipped */
export function storeFlip(flipped) {
  keep(FLIPPED, String(flipped));
}

/** @param {string} key */
function load(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Storage may be full or switched off.
 * @param {string} key
 * @param {string} value
 */
function keep(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
