// The tips and the explorer.

import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { expectRows, open, press, square, stored, test } from "./harness.js";

/** @import { Page } from "@playwright/test" */

/**
 * @param {Page} page
 * @param {string} question
 * @param {string} text
 * @param {string} [second]
 */
async function ask(page, question, text, second) {
  await page.getByRole("link", { name: "Explore" }).click();
  await page.getByRole("radio", { name: question }).check();
  await page.locator("#query-text").fill(text);
  if (second) await page.locator("#query-second").fill(second);
  await press(page, "Ask");
  return page.locator("#finding");
}

test("every tip gives the reader the winning role", async ({ page }) => {
  await page.goto("/#learn");
  await expect(page.locator(".tip")).toHaveCount(5);
  for (const tip of await page.locator(".tip").all()) {
    await tip.scrollIntoViewIfNeeded();
    await expect(tip.locator(".turn")).toHaveText("Your bite");
    await press(tip, "Hint");
    await expect(tip.locator(".advice")).toHaveText(/^Hint: .* wins\.$/);
  }
});

test("a strategy is stolen as the tip says, apart from the saved game", async ({ page }) => {
  await open(page, "5x5");
  const save = await stored(page);
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  const tip = page.locator(".tip", { hasText: "strategy stealing" });
  await tip.scrollIntoViewIfNeeded();
  await square(tip, 2, 3).click();
  await expect(tip.locator(".news")).toHaveText("The computer bit row 1, column 2.");
  await press(tip, "Undo");
  await square(tip, 1, 2).click();
  await expect(tip.locator(".news")).toContainText("The computer bit");
  await expectRows(tip, [4, 2, 1]);
  await expect(tip).toContainText("from rows of 4, 2 and 1, bite row 0, column 2");
  await press(tip, "Analysis");
  await expect(tip.locator(".advice")).toContainText("the one winning move is row 0, column 2");
  expect(await stored(page)).toBe(save);
});

test("the Tab key reaches every tip", async ({ page }) => {
  await page.goto("/#learn");
  await expect(page.locator(".tip .board")).toHaveCount(5);
  const last = page.locator(".tip").last().locator(":focus");
  for (let presses = 0; presses < 50 && !(await last.count()); presses++) {
    await page.keyboard.press("Tab");
  }
  await expect(last).toBeInViewport();
});

test("losing 2×ω leads to the reason, and to swapping who starts", async ({ page }) => {
  const game = await open(page, "2xw");
  await square(game, 1, 0).click();
  await expect(game.locator(".advice")).toContainText("whoever moves second wins 2×ω");
  await game.getByRole("link", { name: "See why" }).click();
  await expect(page.locator(".answer h2")).toHaveText("B wins 2×ω");
  await expect(page.locator(".explanation")).toBeVisible();
  await page.goBack();
  await press(game, "Swap who starts");
  await expect(game.locator(".name").last()).toHaveText("Orange · you");
});

test("the explorer reads, answers, draws and explains, and then plays", async ({ page }) => {
  await page.goto("/");
  const finding = await ask(page, "Companion", "1+w, omega");
  await expect(finding).toContainText("Read as the tail (ω, ω)");
  await expect(finding.locator(".notice")).toContainText("1+ω is ω");
  await expect(finding.getByRole("heading").first()).toHaveText("The companion is ω·2");
  await expect(finding.locator(".seal")).toContainText("Proved");
  await expect(finding.locator(".explanation table").first()).toBeVisible();
  await expect(finding.getByText("Every first row shorter than ω·2 fails")).toBeVisible();
  const theorem = finding.getByText("The three-row theorem (Huddleston and Shurman)");
  await expect(theorem).toBeHidden();
  await finding.getByText("The general theorem").click();
  await expect(theorem).toBeVisible();
  await expect(finding.getByRole("img")).toBeVisible();
  await press(finding, "Play as B");
  await expect(page.locator("#start")).toContainText("(ω·2, ω, ω)");
  await expect(page.locator("#game .news")).toContainText("The computer bit");
});

test("the explorer stars each winning bite", async ({ page }) => {
  await page.goto("/");
  await expect((await ask(page, "Who wins?", "8x10")).locator(".star")).toHaveCount(2);
});

test("an answer that is not proved says so", async ({ page }) => {
  await page.goto("/");
  const finding = await ask(page, "Companion", "w,w,2");
  await expect(finding.getByRole("heading").first()).toContainText("Conditional");
  await expect(finding.locator(".answer li").first()).toContainText("never close");
  await ask(page, "Companion", "w,10^30");
  await expect(finding.locator(".seal")).toContainText("Unknown");
  await expect(finding.getByRole("button", { name: "Play" })).toHaveCount(0);
});

test("heavy questions hold up neither the game nor the next question", async ({ page }) => {
  const game = await open(page, "3x4");
  for (const board of ["5xw^3", "6xw^3", "7xw^3"]) await ask(page, "Who wins?", board);
  await page.getByRole("link", { name: "Play" }).click();
  await square(game, 2, 3).click();
  await expectRows(game, [4, 2, 2]);
  await expect(await ask(page, "Who wins?", "2xw")).toContainText("B wins 2×ω");
});

test("the explorer asks all that the command line does", async ({ page }) => {
  await page.goto("/");
  for (const [question, text, second, words] of /** @type {const} */ ([
    ["Grundy value", "2,2", "", "The Grundy value of (2, 2) is 2"],
    ["Rectangle", "2", "", "the edge that makes B win is ω"],
    ["Companion", "[[?,w],[2,2]]", "", "Read as the tail [[?, ω], [2, 2]]"],
    ["Who wins?", "2x2x2", "", "are [[2, 2], [2, 2]]"],
    ["Divisor game", "12", "", "name 12"],
    ["Arithmetic", "(w+1)*2", "", "ω·2+1"],
    ["Compare", "2*w", "w*2", "ω < ω·2"],
    ["Why not?", "w", "5", "Why not 5?"],
  ])) {
    await expect(await ask(page, question, text, second)).toContainText(words);
  }
  await page.reload();
  await expect(page.locator(".tried .cell:has(.star)")).toHaveAttribute(
    "aria-label",
    "row 1, column 4, winning bite",
  );
});

test("an answer shows its sources, its lower bound and an unsolved problem", async ({ page }) => {
  await page.goto("/");
  const finding = await ask(page, "Who wins?", "2x2xw^3");
  await expect(finding).toContainText("Huddleston and Shurman (2002)");
  await ask(page, "Grundy value", "4xw");
  await expect(finding.locator(".seal")).toHaveText(["? Unknown", "Unsolved problem"]);
  await expect(finding).toContainText("It is proved to be at least");
});

test("a picture is downloaded", async ({ page }) => {
  await page.goto("/");
  for (const [question, text, words] of /** @type {const} */ ([
    ["Who wins?", "3x4", "winning bite: row 1, column 2"],
    ["Companion", "2,2", "B wins (4, 2, 2)"],
  ])) {
    const download = page.waitForEvent("download");
    await press(await ask(page, question, text), "Download picture");
    expect(readFileSync(await (await download).path(), "utf8")).toContain(words);
  }
});

test("another reading is taken with one click", async ({ page }) => {
  const game = await open(page, "4*7");
  await press(game, "Use 4x7 instead");
  await expectRows(game, [7, 7, 7, 7]);
  await expect(game.locator(".offer")).toHaveCount(0);
  const finding = await ask(page, "Who wins?", "1,2");
  await press(finding, "Use 2,1 instead");
  await expect(finding).toContainText("B wins (2, 1)");
  await expect(page).toHaveURL(/solve=2,1$/);
});

test("the address follows the question", async ({ page }) => {
  await page.goto("/#v=1&solve=2x2");
  const headline = page.locator(".answer h2");
  await ask(page, "Who wins?", "2x3");
  await ask(page, "Companion", "2,2");
  await page.reload();
  await expect(headline).toHaveText("The companion is 4");
  await page.goBack();
  await expect(headline).toHaveText("A wins 2×3");
  await expect(page.locator("#query-text")).toHaveValue("2x3");
});

test("a long question shows progress, and can be cancelled", async ({ page }) => {
  await page.goto("/#v=1&solve=7x70");
  const finding = page.locator("#finding");
  await expect(finding.getByRole("progressbar")).toBeVisible();
  await press(finding, "Cancel");
  await expect(finding).toContainText("It was cancelled");
  await expect(finding.getByRole("button")).toHaveText("Try again");
});
