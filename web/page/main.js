// Starts the page, and shows the section or opens the link that the address names.

import { find } from "./dom.js";
import { ask, startExploring } from "./explore.js";
import { startLearning } from "./learn.js";
import { readLink } from "./link.js";
import { dismiss, drawProblem, notify } from "./messages.js";
import { offer, startPlaying } from "./play.js";
import { storeFlip, storedFlip } from "./store.js";

const SECTIONS = ["play", "learn", "explore"];

/** @param {string} wanted */
function show(wanted) {
  const shown = SECTIONS.includes(wanted) ? wanted : "play";
  for (const name of SECTIONS) {
    find(`#${name}-section`, HTMLElement).hidden = name !== shown;
    find(`nav [href="#${name}"]`, HTMLElement).ariaCurrent = name === shown ? "page" : null;
  }
}

async function followAddress() {
  const { hash } = location;
  dismiss("link");
  show(hash.slice(1));
  scrollTo(0, 0);
  try {
    const link = readLink(hash);
    if (link && "question" in link) {
      show("explore");
      await ask(link.question, link.text);
    } else if (link) {
      // A reload then goes on with the game, and does not start it afresh.
      history.replaceState(null, "", "#play");
      await offer(link.setup);
    }
  } catch (problem) {
    notify("link", ["That link cannot be opened.", drawProblem(problem)]);
  }
}

const flip = find("#flip", HTMLInputElement);
flip.checked = document.documentElement.classList.toggle("flipped", storedFlip());
flip.addEventListener("change", () => {
  storeFlip(document.documentElement.classList.toggle("flipped", flip.checked));
  document.dispatchEvent(new Event("flip"));
});

startPlaying();
startLearning();
startExploring();
addEventListener("hashchange", () => void followAddress());
void followAddress();
