// Serves the page for the tests, on either transport, and names what a player does on it.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import { test as plain, chromium, expect } from "@playwright/test";

import { chromiumOptions, startServer, startSite } from "./hosts.js";

/** @import { Fixtures, Locator, Page } from "@playwright/test" */
/** @import { PlaywrightTestArgs, PlaywrightTestOptions } from "@playwright/test" */

/** @type {Fixtures<{}, { address: string }, PlaywrightTestArgs & PlaywrightTestOptions>} */
const fixtures = {
  address: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use, { project }) => {
      const host = await (project.name === "worker" ? startSite() : startServer());
      await use(host.address);
      host.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ address }, use) => use(address),

  // Every test also holds that the script never throws, breaks its policy or leaves its host.
  page: async ({ page, address }, use, info) => {
    const faults = watchForFaults(page, address);
    if (info.project.name === "worker") {
      page.route = async () => {
        info.skip(true, "it intercepts HTTP requests; site.spec.js makes the worker fail");
        throw new Error("skipping ends the test");
      };
    }
    await use(page);
    expect(faults).toEqual([]);
  },
};

export const test = plain.extend(fixtures);

/** For a benchmark, which has no fixtures. */
export function launchChromium() {
  return chromium.launch(chromiumOptions());
}

/**
 * A list that gains each error in the script, breach of the policy, and request to another place.
 * @param {Page} page
 * @param {string} address
 */
export function watchForFaults(page, address) {
  /** @type {string[]} */
  const faults = [];
  const isOurs = (/** @type {string} */ url) => url.includes(address) || /^(blob|data):/.test(url);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => /Policy|Trusted/.test(line.text()) && faults.push(line.text()));
  page.on("request", (sent) => isOurs(sent.url()) || faults.push(sent.url()));
  return faults;
}

/**
 * The open page's api.js, for asking its solver directly. On the site it is part of the one script.
 * @param {Page} page
 */
export function apiOf(page) {
  return page.evaluateHandle(() => {
    const script = document.querySelector("script")?.src.replace(/main\.js$/, "api.js") ?? "";
    return /** @type {Promise<typeof import("../../web/page/api.js")>} */ (import(script));
  });
}

/** @param {string} name */
export function sample(name) {
  return readFileSync(resolve(import.meta.dirname, "samples", name), "utf8").trim();
}

/**
 * Opens a game by its link.
 * @param {Page} page
 * @param {string} position
 */
export async function open(page, position, opponent = "hard") {
  await page.goto(`/#${new URLSearchParams({ v: "1", play: position, opponent })}`);
  // The default game shows first, and the link's takes its place.
  const level = opponent === "friend" ? /^Orange$/ : new RegExp(opponent, "i");
  await expect(page.locator("#game .name").last()).toHaveText(level);
  return page.locator("#game");
}

/**
 * A square that has not been eaten.
 * @param {Locator} table
 * @param {number | string} row
 * @param {number | string} column
 */
export function square(table, row, column) {
  const name = `row ${row}, column ${column}`;
  return table.locator(`.whole[aria-label="${name}"], .whole[aria-label^="${name},"]`);
}

/**
 * @param {Locator | Page} within
 * @param {string} name
 */
export function press(within, name) {
  return within.getByRole("button", { name, exact: true }).click();
}

/**
 * Waits until the board shows rows of these lengths.
 * @param {Locator} table
 * @param {number[]} lengths
 */
export async function expectRows(table, lengths) {
  const count = (/** @type {Element[]} */ rows) =>
    rows.map((row) => row.querySelectorAll(".whole").length).filter(Boolean);
  await expect.poll(() => table.locator("[role=row]").evaluateAll(count)).toEqual(lengths);
}

/** @param {Page} page */
export function stored(page) {
  return page.evaluate(() => localStorage.getItem("chomp.game"));
}
