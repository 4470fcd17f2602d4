// Saved games and links.

import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { expectRows, open, press, sample, square, stored, test } from "./harness.js";

/** @import { Page } from "@playwright/test" */

const SAVE = sample("game-v1.json");

/**
 * @param {Page} page
 * @param {string} save
 */
async function arriveWith(page, save, hash = "") {
  await page.goto("/icon.svg");
  await page.evaluate((text) => localStorage.setItem("chomp.game", text), save);
  await page.goto(`/${hash}`);
  return page.locator("#game");
}

test("a game survives a reload, with what was undone", async ({ page }) => {
  const game = await open(page, "3x4", "friend");
  await square(game, 2, 1).click();
  await expectRows(game, [4, 4, 1]);
  await square(game, 0, 3).click();
  await expectRows(game, [3, 3, 1]);
  await press(game, "Undo");
  await expectRows(game, [4, 4, 1]);
  await page.reload();
  await expect(game.locator(".advice")).toContainText("Welcome back");
  await expectRows(game, [4, 4, 1]);
  await press(game, "Redo");
  await expectRows(game, [3, 3, 1]);
});

test("a second tab follows the game", async ({ page, context }) => {
  const game = await open(page, "3x4");
  const other = await context.newPage();
  await other.goto("/");
  await square(game, 2, 3).click();
  await expectRows(other.locator("#game"), [4, 2, 2]);
});

for (const [kind, save, cause] of /** @type {const} */ ([
  ["damaged", SAVE.slice(0, 90), "it is damaged"],
  ["newer", SAVE.replace('"version":1', '"version":2'), "a newer chomp"],
])) {
  test(`a ${kind} save is explained and kept`, async ({ page }) => {
    const game = await arriveWith(page, save);
    await expect(page.locator("#notices")).toContainText(cause);
    await square(game, 3, 6).click();
    await expect(page.locator("#history li")).toHaveCount(2);
    expect(await stored(page)).toBe(save);

    const download = page.waitForEvent("download");
    await press(page, "Download it");
    expect(readFileSync(await (await download).path(), "utf8")).toBe(save);
    await press(page, "Set it aside");
    expect(await stored(page)).toContain('"start":"7,7,7,7"');
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(save);
  });
}

test("a save is left alone while the server is away", async ({ page }) => {
  await page.route("**/api/play", (route) => route.abort(), { times: 1 });
  const game = await arriveWith(page, SAVE);
  await press(page, "Try again");
  await expectRows(game, [4, 2, 2]);
});

test("storage that refuses the game is reported, and play goes on", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const game = await open(page, "3x4", "friend");
  await square(game, 1, 1).click();
  await expectRows(game, [4, 1, 1]);
  await expect(page.locator("#notices")).toContainText("would not store the game");
});

test("nothing replaces an unfinished game unasked", async ({ page }) => {
  const game = await arriveWith(page, SAVE, "#v=1&play=2x2");
  await press(page, "Keep my game");
  await expectRows(game, [4, 2, 2]);
  await press(page, "New game");
  await expect(page.getByText("This replaces your unfinished game")).toBeVisible();
  await press(page, "Cancel");
  expect(await stored(page)).toBe(SAVE);
  await page.goto("/#v=1&play=2x2");
  await press(page, "Replace it");
  await expectRows(game, [2, 2]);
});

test("a shared link opens the game in another browser, with its bites and players", async ({
  page,
  browser,
}) => {
  const game = await arriveWith(page, SAVE);
  await expectRows(game, [4, 2, 2]);
  await press(page, "Share");
  const link = await page.locator("#share-link").inputValue();
  expect(new URL(link).hash).toBe("#v=1&play=3x4&opponent=hard&first=you&seed=7&bites=2,3;1,2");
  const friend = await browser.newPage();
  await friend.goto(link);
  await expectRows(friend.locator("#game"), [4, 2, 2]);
  await expect(friend.locator("#history li")).toHaveCount(2);
  await friend.close();
});

test("links of version 1 still open", async ({ page }) => {
  const meanings = ["began on (ω·2+1, ω, ω)", "The companion is 4", "A wins 8×10"];
  for (const [index, link] of sample("links-v1.txt").split("\n").entries()) {
    await page.goto(`/${link}`);
    await expect(page.locator("main")).toContainText(`${meanings[index]}`);
  }
});

test("a link keeps the colours when Orange is to bite", async ({ page }) => {
  const game = await open(page, "3x4", "friend");
  await square(game, 1, 2).click();
  await expect(game.locator(".turn")).toHaveText("Orange to bite");
  await press(page, "Share");
  await page.goto(await page.locator("#share-link").inputValue());
  await press(page, "Replace it");
  await expect(page).toHaveURL(/#play$/);
  await expect(game.locator(".turn")).toHaveText("Orange to bite");
  await press(game, "Undo");
  await expectRows(game, [4, 4, 4]);
});

test("a link stays in the address until it has opened", async ({ page }) => {
  await page.route("**/api/play", (route) => route.abort(), { times: 1 });
  await page.goto("/#v=1&play=2x3");
  await expect(page.locator(".problem")).toHaveCount(1);
  await expect(page).toHaveURL(/play=2x3$/);
  await press(page, "Try again");
  await expectRows(page.locator("#game"), [3, 3]);
  await expect(page.locator(".problem")).toHaveCount(0);
});

test("a bare + in a link is never read in silence", async ({ page }) => {
  const [notices, finding] = [page.locator("#notices"), page.locator("#finding")];
  await page.goto("/#v=1&play=w+1,w");
  await expect(page.locator("#start")).toContainText("(ω+1, ω)");
  await expect(notices).toContainText("read as a plus");
  await page.goto("/#v=1&solve=3+2");
  await expect(notices).toContainText("read as a space");
  await expect(page.locator("#query-text")).toHaveValue("3 2");
  await press(notices, "Read it as a plus");
  await expect(finding).toContainText("Read as the position (5)");
  await expect(notices).toBeEmpty();
  await page.goto("/#v=1&solve=2x2x2+without+%281,+1,1%29");
  await expect(finding).toContainText("B wins 2×2×2 without (1,1,1)");
  await expect(notices).toBeEmpty();
});

test("a game is downloaded and loaded as the terminal's file", async ({ page }) => {
  const game = await open(page, "2x2");
  const load = (/** @type {string} */ text) =>
    page
      .locator("#game-file")
      .setInputFiles({ name: "game.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  await load(SAVE.slice(0, 90));
  await expect(page.locator("#notices")).toContainText("It is damaged");
  await expectRows(game, [2, 2]);
  await load(`${SAVE}\n`);
  await expectRows(game, [4, 2, 2]);
  await expect(page.locator("#notices")).toBeEmpty();
  const download = page.waitForEvent("download");
  await press(page, "Download");
  expect(readFileSync(await (await download).path(), "utf8")).toBe(`${SAVE}\n`);
});

test("the analysis follows a move made in another tab", async ({ page, context }) => {
  const game = await open(page, "3x4", "friend");
  await press(game, "Analysis");
  await expect(game.locator(".star")).toHaveCount(1);
  const other = await context.newPage();
  await other.goto("/");
  await square(other.locator("#game"), 1, 2).click();
  await expect(game.locator(".advice")).toContainText("Orange has no winning bite");
});

test("New game keeps its settings, but not the seed", async ({ page }) => {
  await page.goto("/#v=1&play=2xw&opponent=easy&first=computer&seed=5");
  await expect(page).toHaveURL(/#play$/);
  await page.reload();
  const setup = page.getByRole("dialog");
  await press(page, "New game");
  await expect(setup.getByRole("textbox", { name: "Board" })).toHaveValue("2xw");
  await expect(setup.getByLabel("Easy")).toBeChecked();
  await expect(setup.getByLabel("Computer", { exact: true })).toBeChecked();
  await setup.getByText("Repeat a game").click();
  await setup.getByPlaceholder("Seed").fill("9");
  await press(setup, "Start");
  await press(page, "New game");
  await expect(setup.getByPlaceholder("Seed")).toHaveValue("");
});

test("a long list of bites says where it stops, and explains its notation", async ({ page }) => {
  const bites = Array.from({ length: 205 }, (_, index) => `1000,${1204 - index}`);
  await page.goto(`/#v=1&play=wxw&opponent=friend&bites=${bites.join(";")}`);
  await expect(page.locator("#unlisted")).toContainText("the last 200 of 205");
  await expect(page.locator("#legend")).toContainText("1000×ω stands for 1000 rows of length ω");
  await expect(page.locator(".beside .more.top")).toBeVisible();
});

test("hostile links stay text and leave the game alone", async ({ page }) => {
  const markup = encodeURIComponent("<img src=x onerror=\"document.title='lost'\">");
  for (const [link, words] of /** @type {const} */ ([
    [`v=1&play=${markup}`, "img src=x onerror"],
    [`v=1&solve=${markup}`, "img src=x onerror"],
    [`v=1&play=2x2&bites=1,${markup}`, "img src=x onerror"],
    [`v=${markup}&play=2x2`, "It is damaged"],
    ["v=2&play=2x2", "a newer chomp"],
    ["v=1&play=%E0%A4%A", "cannot be opened"],
    ["v=1&play=9^9^9^9", "cannot be opened"],
    [`v=1&play=${"(".repeat(100_000)}`, "over 10000 characters"],
    ["v=1&play=2x2x2x2x2x2", "at most 5 dimensions"],
  ])) {
    await expectRows(await arriveWith(page, SAVE, `#${link}`), [4, 2, 2]);
    await expect(page.locator(".problem").locator("..")).toContainText(words);
    await expect(page.locator("main img")).toHaveCount(0);
    await expect(page).toHaveTitle("Chomp");
    expect(await stored(page)).toBe(SAVE);
  }
});
