import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

import { open, press, square, test } from "./harness.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("the analysis gives the length and rates every bite, move after move", async ({ page }) => {
  const game = await open(page, "3x4", "friend");
  const [length, lines] = [game.locator(".lasts"), game.locator(".best-play tbody tr")];
  await expect(length).toBeHidden();
  await press(game, "Analysis");
  await expect(length).toHaveText(/^If Blue hurries to win and Orange holds out.* after 7 bites/);
  await game.getByText("Every bite, best first").click();
  await expect(lines).toHaveCount(11);
  const best = lines.first().locator("th, td");
  await expect(best).toHaveText(["row 1, column 2", "wins", "0", "6", "(4, 2, 2)"]);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);

  await square(game, 1, 2).click();
  await expect(length).toHaveText(/^If Blue hurries.* after 6 bites/);
  await expect(lines).toHaveCount(7);
  await expect(lines.first()).toBeVisible();
  await expect(game.locator(".best-play .winning")).toHaveCount(0);
  await press(game, "Analysis");
  await expect(length).toBeHidden();
});

test("a long board has only its length, and an infinite one neither", async ({ page }) => {
  const game = await open(page, "2xw", "friend");
  await press(game, "Analysis");
  await expect(game.locator(".advice")).toContainText("no winning bite");
  await expect(game.locator(".best-play")).toBeHidden();

  await game.getByLabel("Row", { exact: true }).fill("0");
  await game.getByLabel("Column", { exact: true }).fill("5000");
  await press(game, "Bite");
  await expect(game.locator(".lasts")).toHaveText(/^If Orange hurries.* after 9999 bites/);
  await expect(game.getByText("Every bite, best first")).toBeHidden();
});
