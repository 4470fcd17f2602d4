// What is drawn is true, can be read, and is in view.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import { expect } from "@playwright/test";

import { open, press, square, test } from "./harness.js";

/** @import { Page } from "@playwright/test" */

/**
 * Opens a game for two players, after these bites.
 * @param {Page} page
 * @param {string} play
 * @param {string} bites
 */
async function openAfter(page, play, bites) {
  await page.goto(`/#${new URLSearchParams({ v: "1", play, opponent: "friend", bites })}`);
  await expect(page).toHaveURL(/#play$/);
  return page.locator("#game");
}

/**
 * Runs in the page. The labels that pass the edge of the stage or run into another.
 * @param {Element} stage
 */
function unreadable(stage) {
  const edge = stage.getBoundingClientRect();
  const labels = [...stage.querySelectorAll(".label > span:not(.unseen)")]
    .map((label) => ({ text: label.textContent, box: label.getBoundingClientRect() }))
    .filter(({ box }) => box.width);
  const meet = (/** @type {DOMRect} */ a, /** @type {DOMRect} */ b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isSpoilt = (/** @type {DOMRect} */ box) =>
    box.left < edge.left || box.right > edge.right || labels.some((other) => meet(box, other.box));
  return labels.filter(({ box }) => isSpoilt(box)).map(({ text }) => text);
}

test("cartons that are partly eaten are not drawn whole", async ({ page }) => {
  const game = await openAfter(page, "2x2x2xw", "0,1,0,13;0,0,0,28");
  const cartons = await game
    .locator('.whole[aria-label^="row 0, column 1, layer 0,"]')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  expect(cartons.at(-1)).toMatch(/\b12$/);
});

test("a stretch with too many bites to follow is drawn partly eaten", async ({ page }) => {
  const stairs = Array.from({ length: 600 }, (_, row) => 600 - row).join();
  const partial = (await open(page, stairs, "friend")).locator(".partial").first();
  await expect(partial).toHaveAccessibleName(/partly eaten/);
  await expect(partial.locator(".slivers")).toHaveCSS("clip-path", /polygon/);
});

for (const [play, bites, words] of /** @type {const} */ ([
  ["2xw", "1,1000000;0,1000001", "1000001, 1000000"],
  ["3x(w*2)", "0,w+12", "ω+12"],
])) {
  test(`no label on ${play} is cut or overlaps another`, async ({ page }) => {
    const game = await openAfter(page, play, bites);
    for (const width of [1280, 390]) {
      await page.setViewportSize({ width, height: 800 });
      await expect.poll(() => game.locator(".stage").evaluate(unreadable)).toEqual([]);
    }
    await page.setViewportSize({ width: 320, height: 800 });
    await expect(game.locator(".lengths:visible")).toContainText(words);
  });
}

test("a large board keeps the last bite and the advice in view", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const game = await openAfter(page, "20x30", "18,27");
  await press(game, "Analysis");
  const advice = game.locator(".advice");
  await expect(advice).toContainText("every position that bites can leave");
  for (const size of [
    { width: 1280, height: 800 },
    { width: 320, height: 640 },
  ]) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [advice, game.locator(".news"), game.locator(".cell .badge")]) {
      await expect(part).toBeInViewport({ ratio: 0.95 });
    }
  }
  await expect(game.locator(".more.left")).toBeVisible();
});

test("no section is wider than a screen of 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const hash of ["play", "learn", "explore", "v=1&play=2x2x2xw"]) {
    await page.goto(`/#${hash}`);
    await expect(page).not.toHaveURL(/play=/);
    await expect(page.locator(".board:visible").first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), hash).toBe(320);
  }
  await page.goto("/#v=1&companion=2,2");
  await expect(page.locator(".explanation .more.right:visible").first()).toBeVisible();
});

test("a new address outlasts a game that opens in the same moment", async ({ page }) => {
  await open(page, "2x3", "friend");
  await page.evaluate(() => {
    location.hash = "v=1&companion=5,3";
    history.replaceState(null, "", "#play");
  });
  await expect(page.getByRole("heading", { name: "The companion is 5" })).toBeVisible();
  await expect(page).toHaveURL(/companion=5,3$/);
});

// benches/drawing.mjs times it. This holds what that speed rests on.
test("a square's size is worked out once, and few squares crumble", async ({ page }) => {
  const game = await open(page, "20x30", "friend");
  await expect(square(game, 1, 1)).toHaveCSS("--cell", /^\d+px$/);
  await square(game, 1, 1).click();
  await expect(game.locator(".fresh")).toHaveCount(19 * 29);
  expect(await game.locator(".fresh .piece").count()).toBeLessThan(50);
});

test("the style sheets spell out what Safari needs", () => {
  const read = (/** @type {string} */ name) =>
    readFileSync(resolve(import.meta.dirname, "../../web/page", name), "utf8");
  const sheets = read("index.html").match(/\w+\.css/g) ?? [];
  const style = sheets.map(read).join("");
  expect(style).toContain("-webkit-user-select");
  expect(style).not.toMatch(/(?<!-webkit-user-select: \w+;\s+)(?<!-)user-select/);
  expect(style).not.toMatch(/text-decoration: \w+ /);
});
