// Runs the real `chomp serve` for the tests, and names what a player does on the page.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

import { test as plain, expect } from "@playwright/test";

/** @import { Fixtures, Locator, Page } from "@playwright/test" */
/** @import { PlaywrightTestArgs, PlaywrightTestOptions } from "@playwright/test" */

const TARGET = resolve(import.meta.dirname, "../..", process.env.CARGO_TARGET_DIR ?? "target");

/** @type {Fixtures<{}, { address: string }, PlaywrightTestArgs & PlaywrightTestOptions>} */
const fixtures = {
  address: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const server = spawn(resolve(TARGET, "debug/chomp"), ["serve", "--port", "0"]);
      const [address] = await once(createInterface(server.stdout), "line");
      await use(address);
      server.kill();
    },
    { scope: "worker" },
  ],
  baseURL: ({ address }, use) => use(address),

  // Every test also holds that the script never throws, breaks its policy or leaves the server.
  page: async ({ page, address }, use) => {
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Policy|Trusted/.test(line.text()) && faults.push(line.text()));
    page.on("request", (sent) => sent.url().includes(address) || faults.push(sent.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
};

export const test = plain.extend(fixtures);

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
