// The ring, the caption and the fields, which always name one square.

import { expect } from "@playwright/test";

import { expectRows, open, press, square, test } from "./harness.js";

/** @import { Locator } from "@playwright/test" */

/**
 * Waits until all three name this square.
 * @param {Locator} game
 * @param {string} row
 * @param {string} column
 */
async function expectPick(game, row, column) {
  const name = `row ${row}, column ${column}`;
  await expect(game.locator(".aimed")).toHaveAccessibleName(name);
  await expect(game.locator(".caption")).toContainText(name);
  await expect(game.getByRole("textbox", { name: "Row" })).toHaveValue(row);
  await expect(game.getByRole("textbox", { name: "Column" })).toHaveValue(column);
}

/**
 * Presses the endless stretch of row 1, this far along it.
 * @param {Locator} game
 * @param {number} share
 */
async function pressStretch(game, share) {
  const stretch = game.getByRole("gridcell", { name: /^row 1, columns/ });
  const { width = 0, height = 0 } = (await stretch.boundingBox()) ?? {};
  await stretch.click({ position: { x: width * share, y: height / 2 } });
}

test("a hint takes the place of an earlier pick", async ({ page }) => {
  const game = await open(page, "3xw", "friend");
  await pressStretch(game, 0.1);
  await expectPick(game, "1", "5");
  await press(game, "Hint");
  await expectPick(game, "2", "0");
  await square(game, 1, 3).hover();
  await expectPick(game, "1", "3");
  await press(game, "Bite");
  await expect(game.locator(".news")).toHaveText("Blue bit row 2, column 0.");
});

test("pointing far along a stretch offers a later member, to be typed over", async ({ page }) => {
  const game = await open(page, "2xw", "friend");
  await pressStretch(game, 0.8);
  await expectPick(game, "1", "8");
  await expect(game.locator(".caption")).toContainText("or type another");
  await page.keyboard.type("70");
  await expectPick(game, "1", "70");
});

test("typing outlasts the computer's move, but not the game", async ({ page }) => {
  const game = await open(page, "2xw");
  await square(game, 1, 4).click();
  await expect(page.locator("#history li").first()).toBeVisible();
  await game.getByRole("textbox", { name: "Row" }).fill("1");
  await game.getByRole("textbox", { name: "Column" }).fill("2");
  await expectPick(game, "1", "2");
  await press(page, "New game");
  await press(page, "Start");
  await expect(page.locator("#history li")).toHaveCount(0);
  await expect(game.getByRole("textbox", { name: "Column" })).toHaveValue("");
  await expect(game.locator(".aimed")).toHaveCount(0);
});

test("a second Enter does not bite for the other player", async ({ page }) => {
  const game = await open(page, "3x4", "friend");
  await square(game, 0, 0).press("End");
  await page.keyboard.press("Enter");
  await expectRows(game, [3, 3, 3]);
  await page.keyboard.press("Enter");
  await expect(game.locator(".caption")).toHaveText("Press Enter to bite row 0, column 2.");
  await expect(page.locator("#history li")).toHaveCount(1);
});

test("a long ordinal can be read before it is bitten", async ({ page }) => {
  const game = await open(page, "2xw^w", "friend");
  await game.getByRole("textbox", { name: "Row" }).fill("1");
  await game.getByRole("textbox", { name: "Column" }).fill("w^3*123456+w^2*7890+w*55+4321");
  await expect(game.locator(".caption")).toContainText("ω^3·123456+ω^2·7890+ω·55+4321");
});
