// What web/build writes: the site under a path and offline, the single file, and their worker.

import { test as plain, expect } from "@playwright/test";

import { apiOf, expectRows, press, sample, square, watchForFaults } from "./harness.js";
import { SINGLE_FILE, startServer, startSite } from "./hosts.js";

/** @import { Fixtures, Page } from "@playwright/test" */

/** @type {Fixtures<{ site: Awaited<ReturnType<typeof startSite>> }>} */
const fixtures = {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  site: async ({}, use) => {
    const site = await startSite("/our%20class/chomp/");
    await use(site);
    site.stop();
  },
};
const test = plain.extend(fixtures);

const LONG = "7x70";

/**
 * Waits until the first game is drawn and the site is kept for offline use.
 * @param {Page} page
 * @param {string} address
 */
async function visit(page, address) {
  await page.goto(address);
  await expectRows(page.locator("#game"), [7, 7, 7, 7]);
  await page.evaluate(() => navigator.serviceWorker.ready);
}

/**
 * Bites the first game, and waits for the computer's reply.
 * @param {Page} page
 */
async function playARound(page) {
  await square(page.locator("#game"), 3, 6).click();
  await expect(page.locator("#history li")).toHaveCount(2);
}

/**
 * @param {Page} page
 * @param {string} position
 */
async function solve(page, position) {
  const api = await apiOf(page);
  return api.evaluate(({ explore }, text) => explore("solve", text, AbortSignal.any([])), position);
}

test("the site works under a path, and asks for nothing once loaded", async ({ page, site }) => {
  const faults = watchForFaults(page, site.address);
  await visit(page, site.address);
  site.asked.length = 0;
  await playARound(page);
  // Several at once, so that new workers have to start.
  await Promise.all(["9x10", "10x11", "11x12"].map((bar) => solve(page, bar)));
  await press(page, "Share");
  expect(await page.locator("#share-link").inputValue()).toContain(`${site.address}#v=1&`);
  expect([...site.asked, ...faults]).toEqual([]);
});

test("a second visit needs no network", async ({ page, context, site }) => {
  await visit(page, site.address);
  await playARound(page);
  await page.close();
  site.stop();
  const again = await context.newPage();
  await again.goto(site.address);
  await expect(again.locator("#history li")).toHaveCount(2);
  await again.goto(`${site.address}index.html?from=mail#v=1&companion=2,2`);
  await expect(again.locator("main")).toContainText("The companion is 4");
});

test("a new release replaces the kept one, but only when it is whole", async ({ page, site }) => {
  await visit(page, site.address);
  await page.evaluate(() => caches.open("another site's"));
  const change = (/** @type {string} */ name, /** @type {string} */ from, to = "") =>
    site.files.set(name, Buffer.from(String(site.files.get(name)).replace(from, to)));
  const [kept = ""] = await page.evaluate(() => caches.keys());
  change("offline.js", kept.split(" ")[2] ?? "", "next");
  change("index.html", "<title>Chomp", "<title>Next");
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const next = registration.installing ?? registration.waiting ?? registration.active;
      while (next && !["activated", "redundant"].includes(next.state)) {
        await new Promise((changed) => next.addEventListener("statechange", changed));
      }
    });

  const icon = site.files.get("icon.svg") ?? Buffer.of();
  site.files.delete("icon.svg");
  await update();
  await page.reload();
  await expect(page).toHaveTitle(/^Chomp/);

  site.files.set("icon.svg", icon);
  await expect(async () => {
    await update();
    await page.reload();
    expect(await page.title()).toMatch(/^Next/);
  }).toPass();
  const names = await page.evaluate(() => caches.keys());
  expect(names).toEqual(["another site's", `chomp ${site.address} next`]);
});

test("chomp.html works from a disk, with saves and links of version 1", async ({ page }) => {
  const faults = watchForFaults(page, SINGLE_FILE);
  await page.goto(SINGLE_FILE);
  await playARound(page);
  await expect(page.locator("h1 img")).not.toHaveJSProperty("naturalWidth", 0);
  await page.evaluate((save) => localStorage.setItem("chomp.game", save), sample("game-v1.json"));
  await page.reload();
  await expectRows(page.locator("#game"), [4, 2, 2]);
  await press(page, "Share");
  expect(await page.locator("#share-link").inputValue()).toContain(`${SINGLE_FILE}#v=1&`);
  await page.goto(`${SINGLE_FILE}#v=1&solve=8x10`);
  await expect(page.locator("main")).toContainText("A wins 8×10");
  expect(faults).toEqual([]);
});

test("the policy forbids markup and code that are made from text", async ({ page, site }) => {
  for (const address of [site.address, SINGLE_FILE]) {
    await page.goto(address);
    const markup = () => document.createRange().createContextualFragment("<b>text</b>");
    await expect(page.evaluate(markup)).rejects.toThrow("TrustedHTML");
    await expect(page.evaluate(() => setTimeout("0"))).rejects.toThrow("TrustedScript");
  }
});

test("a solver that did not arrive is fetched again", async ({ page, site }) => {
  const [name, solver] = [...site.files].find(([file]) => file.endsWith(".wasm")) ?? [];
  if (!name || !solver) throw new Error("the site has no solver");
  site.files.delete(name);
  await page.goto(site.address);
  await expect(page.locator("#notices")).toContainText("The solver could not be loaded");
  site.files.set(name, solver);
  await press(page, "Try again");
  await expectRows(page.locator("#game"), [7, 7, 7, 7]);
});

test("a browser with no WebAssembly is told so", async ({ page, site }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto(site.address);
  await expect(page.locator("#notices")).toContainText("This browser cannot run the solver");
});

test("a bite survives a worker's crash", async ({ page, site }) => {
  await visit(page, site.address);
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = post;
      this.postMessage(null);
    };
  });
  await square(page.locator("#game"), 3, 6).click();
  await expect(page.locator("main")).toContainText("The solver stopped without an answer");
  await press(page, "Try again");
  await expect(page.locator("#history li")).toHaveCount(2);
});

test("the worker says how far it has come, and cancelling ends it", async ({ page, site }) => {
  await visit(page, site.address);
  const ended = Promise.race(page.workers().map((worker) => worker.waitForEvent("close")));
  const api = await apiOf(page);
  const heard = await api.evaluate(async ({ Latest, explore }, long) => {
    const requests = new Latest();
    let last = { task: "", fraction: 0 };
    await explore("solve", long, requests.begin(), ({ task, fraction }) => {
      if (!task || !fraction) return;
      last = { task, fraction };
      requests.cancel();
    }).catch(() => {});
    return last;
  }, LONG);
  expect(heard.task).toMatch(/\w+ing/);
  expect(heard.fraction).toBeLessThan(1);
  await ended;
});

test("a small device declines work that it has no memory for", async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 0.5 }));
  await visit(page, site.address);
  const finding = await solve(page, "18x19");
  expect(JSON.stringify(finding)).toMatch(/\b32(\.0)? MiB/);
});

// WebAssembly has 32-bit sizes, its own vector instructions and a smaller stack.
test("the worker answers just as the server does", async ({ page, site }) => {
  const positions = ["8x10", "12x13", "3x300", "4x70", "20x4", "9,9,7,4,4,1", "3x3x3", "2x2x2x2"];
  positions.push(
    "wxw",
    "3xw^w",
    "2x2xw^3",
    "w*2,w,w",
    "w+3,w,2",
    "2x2^32",
    "2^32+1,2^32",
    "2^64,7",
  );
  positions.push("65536x65537", "2^31x2^33", "w^w^w^w^w,w", "3,?", `${"w^".repeat(99)}w,2`);
  positions.push("(".repeat(4000), `${"(".repeat(60)}2${")".repeat(60)}x3`, "9^9^9^9");
  const tails = [
    "w,w",
    "w,40",
    "200,100",
    "w^w,w^2",
    "5,4,3,2",
    "2^32,2^32",
    "2^32+2,2",
    "w,10^30",
  ];

  const server = await startServer();
  const answers = [];
  try {
    for (const address of [server.address, site.address]) {
      await page.goto(address);
      const api = await apiOf(page);
      answers.push(await api.evaluate(askAll, { positions, tails }));
    }
  } finally {
    server.stop();
  }
  expect(answers[1]).toEqual(answers[0]);
});

/**
 * Runs in the page. It also plays seeded games, in which both must draw the same numbers.
 * @param {typeof import("../../web/page/api.js")} api
 * @param {{positions: string[], tails: string[]}} questions
 */
async function askAll({ explore, play }, { positions, tails }) {
  const signal = AbortSignal.any([]);
  const refused = (/** @type {Error & {passing: boolean}} */ problem) => {
    if (problem.passing) throw problem;
    return problem.message;
  };
  // What an explanation has to leave out, and why a question is too large, depend on the machine.
  const gist = (/** @type {import("../../web/page/api.js").Finding} */ found) =>
    found.certainty === "unknown" ? found.headline : { ...found, explanation: null };
  const ask = (/** @type {"solve" | "companion"} */ question, /** @type {string} */ text) =>
    explore(question, text, signal).then(gist, refused);
  const answers = [];
  for (const text of positions) answers.push(await ask("solve", text));
  for (const text of tails) answers.push(await ask("companion", text));
  for (const level of /** @type {const} */ (["easy", "medium", "hard"])) {
    for (const position of ["5x8", "2xw", "w*2,w,w", "2x2x3", "6,5"]) {
      const game = { new: { position, level, computer_first: true, seed: "12345678901234567" } };
      answers.push((await play({ game, action: "reply" })).save);
    }
  }
  return answers;
}
