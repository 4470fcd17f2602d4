// Starts the page, and shows the section or opens the link that the address names.

import { Latest, Problem } from "./api.js";
import { closeDialogs } from "./dialogs.js";
import { button, find } from "./dom.js";
import { showQuestion, startExploring } from "./explore.js";
import { showTips } from "./learn.js";
import { readLink } from "./link.js";
import { dismiss, drawProblem, notify } from "./messages.js";
import { offer, showGame, startPlaying } from "./play.js";
import { storeFlip, storedFlip } from "./store.js";

/** @import { Doubt } from "./link.js" */

const SECTIONS = ["play", "learn", "explore"];

const visits = new Latest();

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
  const signal = visits.begin();
  closeDialogs();
  dismiss("link");
  dismiss("file");
  show(hash.slice(1));
  scrollTo(0, 0);
  try {
    const link = readLink(hash);
    if (link && "setup" in link) {
      // The link stays in the address until it has opened, so that it can be tried again.
      const opened = await offer({ new: link.setup }, find("#opening", HTMLElement), signal);
      if (signal.aborted) return;
      history.replaceState(null, "", "#play");
      if (!opened) return;
    } else if (link || hash === "#explore") {
      show("explore");
      showQuestion(link?.question);
    } else if (hash === "#learn") {
      showTips();
    }
    if (link?.doubt) mention(link.doubt);
  } catch (problem) {
    if (signal.aborted) return;
    notify("link", ["That link cannot be opened.", drawProblem(problem, followAddress)]);
    if (problem instanceof Problem && problem.passing) return;
  }
  await showGame();
}

/** @param {Doubt} doubt */
function mention({ hash, isPlus }) {
  const [read, other] = isPlus ? ["a plus", "a space"] : ["a space", "a plus"];
  const words = `The + in this link was read as ${read}. Write %2B for a plus and %20 for a space.`;
  const reread = button(`Read it as ${other}`, () => (location.hash = hash), "primary");
  notify("link", [words], [reread, button("Dismiss", () => dismiss("link"))]);
}

const flip = find("#flip", HTMLInputElement);
flip.checked = document.documentElement.classList.toggle("flipped", storedFlip());
flip.addEventListener("change", () => {
  storeFlip(document.documentElement.classList.toggle("flipped", flip.checked));
  document.dispatchEvent(new Event("flip"));
});

startPlaying();
startExploring();
addEventListener("hashchange", ({ newURL }) => {
  // A game that opened just as the address changed may have written over the new address.
  if (location.href !== newURL) history.replaceState(null, "", newURL);
  void followAddress();
});
addEventListener("pagehide", closeDialogs);
void followAddress();
