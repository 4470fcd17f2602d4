// Times how long the page is blocked by a hover and by a bite on a large bar, in Chromium.
//
//     cargo build && (cd tests/browser && npm ci) && node benches/drawing.mjs
//
// Each is the processor time of the page's main thread, so that other work on the computer counts
// for little. The same is timed on 4×7, and the ratio printed beside it.

import { loadavg } from "node:os";
import { parseArgs } from "node:util";

import { launchChromium, square } from "../tests/browser/harness.js";
import { startServer } from "../tests/browser/hosts.js";

/** @typedef {Parameters<typeof import("../tests/browser/harness.js").apiOf>[0]} Page */

const { values } = parseArgs({
  options: {
    bar: { type: "string", default: "20x30" },
    rounds: { type: "string", default: "5" },
    address: { type: "string" },
  },
});
const SMALL = "4x7";

/**
 * The milliseconds that the main thread works from the start of `act` to the next frame.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
async function timed(page, act) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const worked = async () => {
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  const before = await worked();
  await act();
  const spent = (await worked()) - before;
  await session.detach();
  return spent;
}

/**
 * Bites the far corner. Then hovers over row 1, column 1, which changes most squares, and bites it.
 * @param {Page} page
 * @param {string} address
 * @param {string} bar
 */
async function round(page, address, bar) {
  const game = page.locator("#game");
  const middle = async (/** @type {number} */ row, /** @type {number} */ column) => {
    const { x = 0, y = 0, width = 0 } = (await square(game, row, column).boundingBox()) ?? {};
    return /** @type {const} */ ([x + width / 2, y + width / 2]);
  };
  const bite = async () => {
    const watch = await page.evaluateHandle(() => {
      const list = document.querySelector("#history") ?? document;
      const listed = new Promise((seen) =>
        new MutationObserver(seen).observe(list, { childList: true }),
      );
      return { listed };
    });
    await page.mouse.down();
    await page.mouse.up();
    await watch.evaluate(({ listed }) => listed.then(() => {}));
  };
  await page.goto(`${address}#v=1&play=${bar}&opponent=friend`);
  await game.getByText("Blue to bite").waitFor();
  const [rows = 0, columns = 0] = bar.split("x").map(Number);
  await page.mouse.move(...(await middle(rows - 1, columns - 1)));
  const small = await timed(page, bite);
  // The crumbs of that bite must have fallen.
  await page.waitForTimeout(1000);
  const near = await middle(1, 1);
  const hover = await timed(page, () => page.mouse.move(...near));
  return { "a small bite": small, "a hover": hover, "a large bite": await timed(page, bite) };
}

const host = values.address ? { address: values.address, stop() {} } : await startServer();
const browser = await launchChromium();
try {
  /** @type {Map<string, number[]>} */
  const times = new Map();
  for (let count = 0; count < Number(values.rounds); count++) {
    for (const bar of [SMALL, values.bar]) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
      for (const [act, time] of Object.entries(await round(page, host.address, bar))) {
        times.set(`${act} on ${bar}`, [...(times.get(`${act} on ${bar}`) ?? []), time]);
      }
      await page.close();
    }
  }
  const median = (/** @type {string} */ name) =>
    times.get(name)?.toSorted((a, b) => a - b)[Math.floor(Number(values.rounds) / 2)] ?? NaN;
  for (const act of ["a hover", "a small bite", "a large bite"]) {
    const [large, small] = [median(`${act} on ${values.bar}`), median(`${act} on ${SMALL}`)];
    const ratio = `${(large / small).toFixed(1)} times that on ${SMALL}`;
    console.log(`${act} on ${values.bar}: ${large.toFixed(0)} ms, ${ratio}`);
  }
  console.log(`load average: ${loadavg()[0]?.toFixed(1)}`);
} finally {
  await browser.close();
  host.stop();
}
