// What api.js promises on both transports: progress, cancellation, and an end to every request.

import { expect } from "@playwright/test";

import { apiOf, expectRows, open, test } from "./harness.js";

/** @import { Progress } from "../../web/page/api.js" */

/** Over a second of work on any computer, and within the page's budget. */
const LONG = "7x70";

test("a long question shows progress, holds nothing up, and can be cancelled", async ({ page }) => {
  await expectRows(await open(page, "2x2", "friend"), [2, 2]);
  const api = await apiOf(page);
  const outcome = await api.evaluate(async ({ Latest, explore, play }, long) => {
    const requests = new Latest();
    const { promise: begun, resolve } = Promise.withResolvers();
    const watch = (/** @type {Progress} */ progress) => progress.fraction && resolve(progress);
    const asked = explore("solve", long, requests.begin(), watch).catch((problem) => problem);
    const progress = await Promise.race([begun, asked]);
    const game = { new: { position: "3x3", level: null, computer_first: false } };
    const meanwhile = await play({ game, action: { bite: ["1", "1"] } });
    requests.cancel();
    const { message, passing } = await asked;
    const next = await explore("solve", "2xw", requests.begin());
    return { progress, position: meanwhile.position, message, passing, next: next.headline };
  }, LONG);
  expect(outcome.progress.seconds).toBeGreaterThan(0.2);
  expect(outcome.progress.task).toMatch(/\w+ing/);
  expect(outcome).toMatchObject({ position: "3,1,1", message: "it was cancelled", passing: true });
  expect(outcome.next).toContain("B wins 2×ω");
});

test("a long question that is left to run gets its answer", async ({ page }) => {
  await page.goto("/");
  const api = await apiOf(page);
  const found = await api.evaluate(({ explore }) => explore("solve", "16x17", AbortSignal.any([])));
  expect(found.headline).toBe("A wins 16×17");
});

test("more requests than can run at once all get their own answers", async ({ page }) => {
  await page.goto("/");
  const api = await apiOf(page);
  const lengths = [2, 3, 4, 5, 6, 7, 8, 9];
  const headlines = await api.evaluate(({ explore }, tails) => {
    const { signal } = new AbortController();
    const ask = async (/** @type {number} */ n) => await explore("companion", `${n}`, signal);
    return Promise.all(tails.map(async (n) => (await ask(n)).headline));
  }, lengths);
  expect(headlines).toEqual(lengths.map((n) => expect.stringContaining(`is ${n + 1}`)));
});

test("a request that hangs ends in an error", async ({ page }) => {
  await page.clock.install();
  await expectRows(await open(page, "2x2", "friend"), [2, 2]);
  const api = await apiOf(page);
  const hung = await api.evaluateHandle(({ explore }) => {
    const [send, post] = [fetch, Worker.prototype.postMessage];
    Worker.prototype.postMessage = () => {};
    window.fetch = (_, options) =>
      new Promise((_resolve, reject) => options?.signal?.addEventListener("abort", reject));
    const mend = () => ([window.fetch, Worker.prototype.postMessage] = [send, post]);
    const asked = explore("solve", "2x3", new AbortController().signal).catch((problem) => problem);
    return { asked: asked.finally(mend) };
  });
  await page.clock.fastForward(31_000);
  const problem = await hung.evaluate(({ asked }) => asked.then((p) => [p.message, p.passing]));
  expect(problem).toEqual([expect.stringMatching(/does not answer|without an answer/), true]);
  const next = await api.evaluate(({ explore }) => explore("solve", "2x3", AbortSignal.any([])));
  expect(next.headline).toContain("A wins");
});
