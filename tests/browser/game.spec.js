import { expect } from "@playwright/test";

import { expectRows, open, press, square, test } from "./harness.js";

test("hovering previews a bite, and clicking eats it", async ({ page }) => {
  await page.goto("/");
  const game = page.locator("#game");
  await expectRows(game, [7, 7, 7, 7]);
  await square(game, 2, 4).hover();
  await expect(game.locator(".doomed")).toHaveCount(6);
  await expectRows(game, [7, 7, 7, 7]);
  await square(game, 2, 4).click();
  await expect(page.locator("#history li").first()).toContainText("leaving (7, 7, 4, 4)");
  await expect(game.locator(".news")).toContainText("The computer bit");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test("one tap previews and a second on the same square eats", async ({ page }) => {
    const game = await open(page, "3x4", "friend");
    await square(game, 1, 1).tap();
    await expect(game.locator(".doomed")).toHaveCount(6);
    await square(game, 2, 2).tap();
    await expect(game.locator(".doomed")).toHaveCount(2);
    await expectRows(game, [4, 4, 4]);
    await square(game, 2, 2).tap();
    await expectRows(game, [4, 4, 2]);
  });

  test("no board makes the page wider than the screen", async ({ page }) => {
    for (const board of ["4x7", "3xw^w", "2x42", "2x10^300", "3x3x3"]) {
      await page.goto("about:blank");
      await page.goto(`/#v=1&solve=${board}`);
      await press(page, "Play as A");
      await expect(page.locator("#game .board").first()).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), board).toBe(360);
    }
  });
});

test("undo goes back to your own turn, and redo returns", async ({ page }) => {
  const game = await open(page, "3x4");
  await square(game, 2, 3).click();
  await expectRows(game, [4, 2, 2]);
  await press(game, "Undo");
  await expectRows(game, [4, 4, 4]);
  await expect(game.getByRole("button", { name: "Undo" })).toBeDisabled();
  await press(game, "Redo");
  await expectRows(game, [4, 2, 2]);
});

test("two players play to the poison from the keyboard", async ({ page }) => {
  const game = await open(page, "2x3", "friend");
  const keys = async (/** @type {string[]} */ ...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.getByRole("link", { name: "Explore" }).focus();
  await keys("Tab", "Enter");
  await expect(game.locator(".caption")).toContainText("poison");
  await keys("ArrowDown", "ArrowRight");
  await expect(game.locator(".doomed")).toHaveCount(2);
  await keys("Enter");
  await expect(game.locator(".turn")).toHaveText("Orange to bite");
  await expect(square(game, 1, 0)).toBeFocused();
  await keys("Space", "Space");
  await expectRows(game, [3]);
  await keys("End", "ArrowLeft", "Enter");
  await expect(game.locator(".turn")).toHaveText("Blue wins!");
  await expect(game.locator(".news")).toContainText("Orange is left with the poison");
  await press(game, "Play again");
  await expectRows(game, [3, 3]);
});

test("the analysis marks the winning bites, and a hint previews one", async ({ page }) => {
  const game = await open(page, "3x4", "friend");
  await press(game, "Hint");
  await expect(game.locator(".aimed")).toHaveAccessibleName("row 1, column 2");
  await press(game, "Analysis");
  await expect(game.getByRole("gridcell", { name: "winning bite" })).toHaveCount(1);
  await square(game, 1, 2).click();
  await expect(game.locator(".advice")).toContainText("Orange has no winning bite");
  await expect(game.locator(".star")).toHaveCount(0);
});

test("on 2×ω a typed bite is previewed, and Hard answers it", async ({ page }) => {
  const game = await open(page, "2xw");
  await game.getByRole("gridcell", { name: "row 1, columns 5, 6, … all below ω" }).click();
  const column = game.getByRole("textbox", { name: "Column" });
  await expect(column).toBeFocused();
  await expect(column).not.toBeEmpty();
  await column.fill("w");
  await expect(game.getByRole("alert")).toContainText("not on the board");
  await column.fill("10^6");
  await expect(game.locator(".aimed")).toHaveAccessibleName("row 1, column 1000000");
  await column.press("Enter");
  await expect(page.locator("#history li").nth(1)).toContainText("leaving (1000001, 1000000)");
});

test("a square past ω can be picked", async ({ page }) => {
  const game = await open(page, "3x(w*2)", "friend");
  await square(game, 1, "ω").click();
  await expect(page.locator("#history li")).toContainText("leaving (ω·2, ω, ω)");
});

test("a move that the solver cannot vouch for is called a guess", async ({ page }) => {
  await page.goto("/#v=1&play=1013x1019&opponent=hard&first=computer");
  await expect(page.locator("#game .news")).toContainText("That was a guess");
});

test("a box is played in layers", async ({ page }) => {
  const game = await open(page, "2x2x2", "friend");
  await game.getByRole("gridcell", { name: "row 1, column 0, layer 0" }).hover();
  await expect(game.locator(".doomed")).toHaveCount(4);
  await game.getByRole("gridcell", { name: "row 1, column 0, layer 1" }).click();
  await expectRows(game, [2, 2, 2]);
});

test("a box says how far a bite goes, and names each axis", async ({ page }) => {
  const game = await open(page, "2x2x2xw", "friend");
  await expect(game.locator(".caption")).toContainText("every later layer and carton");
  await expect(game.locator(".typed label")).toHaveText(["Row", "Column", "Layer", "Carton"]);
  await expect(game.locator(".run > .title")).toContainText("all below ω");
  await expect(game.locator(".run > .trail")).toBeVisible();
});

test("the divisor game is played in divisors", async ({ page }) => {
  await page.goto("/");
  const [game, setup] = [page.locator("#game"), page.getByRole("dialog")];
  await press(page, "New game");
  await setup.getByLabel("Divisor game").check();
  await setup.getByLabel("Two players").check();
  await press(setup, "60");
  await press(setup, "Start");
  await game.getByRole("gridcell", { name: "6", exact: true }).click();
  await expect(game.locator(".news")).toHaveText("Blue named 6.");
  await expect(game.locator(".divisor")).toHaveText(["3", "2", "4", "5", "15", "10", "20"]);
  const divisor = game.getByRole("textbox", { name: "Divisor" });
  await divisor.fill("30");
  await expect(game.locator(".trouble")).toContainText("30 is a multiple of 6");
  await divisor.fill("5");
  await divisor.press("Enter");
  await expect(game.locator(".divisor")).toHaveText(["3", "2", "4"]);
});

test("a seed repeats a game, and a bad board loses nothing", async ({ page }) => {
  await page.goto("/");
  const setup = page.getByRole("dialog");
  const bites = [];
  for (const seed of ["1", "2", "1"]) {
    await press(page, "New game");
    await setup.getByLabel("Easy").check();
    await setup.getByLabel("Computer", { exact: true }).check();
    await setup.getByText("Repeat a game").click();
    await setup.getByPlaceholder("Seed").fill(seed);
    await setup.getByRole("textbox", { name: "Board" }).fill("4x?");
    await press(setup, "Start");
    await expect(setup.locator("mark")).toHaveText("?");
    await press(setup, "8×10");
    await press(setup, "Start");
    await expect(page.locator("#start")).toContainText("8×10");
    await expect(page.locator("#seed")).toContainText(`The seed ${seed} fixes`);
    bites.push(await page.locator("#history li").textContent());
  }
  expect(bites[2]).toBe(bites[0]);
  expect(bites[1]).not.toBe(bites[0]);
});

test("the poison can be put at the bottom left, and stays there", async ({ page }) => {
  const game = await open(page, "3,1", "friend");
  await page.getByLabel("Poison at the bottom left").check();
  await expectRows(game, [1, 3]);
  await page.reload();
  await expectRows(game, [1, 3]);
  await square(game, 0, 0).press("ArrowUp");
  await expect(square(game, 1, 0)).toBeFocused();
});

test("a bite survives the server's being away", async ({ page }) => {
  const game = await open(page, "3x4", "friend");
  await page.route("**/api/play", (route) => route.abort(), { times: 1 });
  await square(game, 1, 1).click();
  await expect(game.getByRole("alert")).toContainText("The server does not answer");
  await page.getByLabel("Poison at the bottom left").check();
  await press(game, "Try again");
  await expectRows(game, [1, 1, 4]);
});

test("a reply that hangs can be cancelled, and is not called thinking", async ({ page }) => {
  const game = await open(page, "3x4");
  await page.route("**/api/play", (route) =>
    route.request().postData()?.includes('"reply"') ? undefined : route.fallback(),
  );
  await square(game, 2, 3).click();
  await press(game, "Cancel");
  await expect(game.locator(".turn")).toHaveText("The computer has stopped");
  await page.unrouteAll();
  await press(game, "Try again");
  await expectRows(game, [4, 2, 2]);
  await expect(game.locator(".problem")).toHaveCount(0);
});

test("errors and dialogs end with their cause", async ({ page }) => {
  await page.goto("/#v=1&play=2x?");
  const [game, problems] = [page.locator("#game"), page.locator(".problem")];
  await expect(problems).toHaveCount(1);
  await square(game, 3, 6).click();
  await expect(problems).toHaveCount(0);
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await page.getByRole("link", { name: "Play" }).click();
  await press(page, "New game");
  await page.locator("#setup-board").fill("4x?");
  await press(page, "Start");
  await expect(problems).toHaveCount(1);
  await press(page, "3×4");
  await expect(problems).toHaveCount(0);
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
