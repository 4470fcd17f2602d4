// The main paths in a stock Firefox. Playwright cannot drive one, so Puppeteer does.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { sample } from "./harness.js";
import { SINGLE_FILE, findFirefox, startServer, startSite } from "./hosts.js";

/** @import { Browser, Page } from "puppeteer-core" */

/** @type {Browser} */
let firefox;

test.beforeAll(async () => {
  const executablePath = findFirefox();
  firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
});
test.afterAll(() => firefox?.close());

/**
 * @param {Page} page
 * @param {string} selector
 */
function expectCount(page, selector) {
  return expect.poll(() => page.$$eval(selector, (found) => found.length));
}

/** @param {Page} page */
function expectWords(page) {
  return expect.poll(() => page.$eval("main", (main) => main.textContent));
}

/**
 * @param {Page} page
 * @param {string} hash
 */
function follow(page, hash) {
  return page.evaluate((to) => void (location.hash = to), hash);
}

const HOSTS = {
  "chomp serve": startServer,
  "the site": () => startSite("/chomp/"),
  "chomp.html": async () => ({ address: SINGLE_FILE, stop() {} }),
};

for (const [name, start] of Object.entries(HOSTS)) {
  test(`${name}: playing, saves, links and questions`, async () => {
    const [host, page] = [await start(), await firefox.newPage()];
    /** @type {unknown[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    try {
      await page.setViewport({ width: 1280, height: 800 });
      await page.goto(host.address);
      await expectCount(page, "#game [role=row] .whole").toBe(28);
      await page.click('#game .whole[aria-label^="row 3, column 6"]');
      await expectCount(page, "#history li").toBe(2);
      await page.reload();
      await expectCount(page, "#history li").toBe(2);

      const save = sample("game-v1.json");
      await page.evaluate((text) => localStorage.setItem("chomp.game", text), save);
      await page.reload();
      await expectCount(page, "#game [role=row] .whole").toBe(4 + 2 + 2);

      await follow(page, "v=1&companion=2,2");
      await expectWords(page).toContain("The companion is 4");
      // A new question ends a long one.
      await follow(page, "v=1&solve=7x70");
      await expectWords(page).not.toContain("The companion is 4");
      await follow(page, "v=1&solve=8x10");
      await expectWords(page).toContain("A wins 8×10");

      await follow(page, "v=1&play=2x3&opponent=friend");
      await page.locator("button::-p-text(Replace it)").click();
      await expectCount(page, "#game [role=row] .whole").toBe(6);
      expect(faults).toEqual([]);
    } finally {
      host.stop();
      await page.close();
    }
  });
}

test("the site: a second visit needs no network", async () => {
  const [site, first] = [await startSite("/chomp/"), await firefox.newPage()];
  try {
    await first.goto(site.address);
    await first.evaluate(async () => void (await navigator.serviceWorker.ready));
    await first.close();
  } finally {
    site.stop();
  }
  const second = await firefox.newPage();
  await second.evaluate((to) => location.assign(to), `${site.address}#v=1&solve=8x10`);
  await expect(() => expectWords(second).toContain("A wins 8×10")).toPass();
});
