import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

import { open, press, square, test } from "./harness.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`axe finds no barrier in ${colorScheme}`, async ({ page }) => {
    const audit = async () => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]));
      expect(found).toEqual([]);
    };
    await page.emulateMedia({ colorScheme });
    const game = await open(page, "w*2,w,w", "friend");
    await square(game, 2, 3).click();
    await expect(game.locator(".turn")).toHaveText("Orange to bite");
    await audit();
    await press(page, "New game");
    await expect(page.getByRole("dialog")).toBeVisible();
    await audit();
    await press(page, "Cancel");
    await page.goto("/#learn");
    await expect(page.locator(".tip .turn").first()).toHaveText("Your bite");
    await audit();
    await page.goto("/#v=1&companion=w,w");
    await expect(page.locator(".seal")).toBeVisible();
    await audit();
  });
}

test("nothing moves for those who ask for less motion", async ({ page }) => {
  const game = await open(page, "3x4", "friend");
  await square(game, 1, 1).click();
  await expect(game.locator(".fresh .piece").first()).toHaveCSS("animation-name", "none");
});
