// The tips and the explorer.

import { expect } from "@playwright/test";

import { expectRows, open, press, square, stored, test } from "./harness.js";

/** @import { Page } from "@playwright/test" */

/**
 * @param {Page} page
 * @param {string} question
 * @param {string} text
 */
async function ask(page, question, text) {
  await page.getByRole("link", { name: "Explore" }).click();
  await page.getByRole("radio", { name: question }).check();
  await page.locator("#query-text").fill(text);
  await press(page, "Ask");
  return page.locator("#finding");
}

test("every tip gives the reader the winning side", async ({ page }) => {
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
  await press(tip, "Analysis");
  await expect(tip.locator(".advice")).toContainText("Blue can win");
  expect(await stored(page)).toBe(save);
});

test("the explorer reads, answers, draws and explains, and then plays", async ({ page }) => {
  await page.goto("/");
  const finding = await ask(page, "Companion", "1+w, omega");
  await expect(finding).toContainText("Read as the tail (ω, ω)");
  await expect(finding.locator(".notice")).toContainText("1+ω is ω");
  await expect(finding.getByRole("heading").first()).toHaveText("The companion is ω·2");
  await expect(finding.locator(".seal")).toContainText("Proved");
  await expect(finding.locator(".explanation table").first()).toBeVisible();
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
  for (const board of ["4xw^2", "5xw^2", "6xw^2"]) await ask(page, "Who wins?", board);
  await page.getByRole("link", { name: "Play" }).click();
  await square(game, 2, 3).click();
  await expectRows(game, [4, 2, 2]);
  await expect(await ask(page, "Who wins?", "2xw")).toContainText("B wins 2×ω");
});
