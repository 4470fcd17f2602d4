// Times a bar in the page's worker, in Chromium, against the command line on one thread.
//
//     node benches/browser.mjs [--chomp PROGRAM] [--rounds N] [--bar 16x17]

import { execFileSync } from "node:child_process";
import { loadavg } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";

import { apiOf, launchChromium } from "../tests/browser/harness.js";
import { TARGET, startSite } from "../tests/browser/hosts.js";

const GOAL = 3;

const { chomp, rounds, bar } = parseArgs({
  options: {
    chomp: { type: "string", default: join(TARGET, "release/chomp") },
    rounds: { type: "string", default: "5" },
    bar: { type: "string", default: "16x17" },
  },
}).values;
if (!/^[1-9]\d*$/.test(rounds)) throw new Error("--rounds takes a whole number above 0");

/**
 * Times are processor time, which other work on the machine disturbs least.
 * @returns {[seconds: number, {winning_bites: {at: string[]}[], all_bites_found: boolean}]}
 */
function solveNatively() {
  const words = ["-c", '"$@" && times', "sh", chomp, "solve", bar, "--json", "--threads", "1"];
  const [json = "", , times = ""] = execFileSync("sh", words, { encoding: "utf8" }).split("\n");
  const parts = [...times.matchAll(/(\d+)m([\d.]+)s/g)];
  return [sum(parts.map(([, m, s]) => 60 * Number(m) + Number(s))), JSON.parse(json)];
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

const [site, browser] = [await startSite(), await launchChromium()];
try {
  const page = await browser.newPage();
  await page.goto(site.address);
  await page.locator("#game .whole").first().waitFor();
  const api = await apiOf(page);
  const system = await browser.newBrowserCDPSession();
  // The page's process holds the worker, and also compiles its code.
  const pageSeconds = async () => {
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    return sum(processInfo.filter(({ type }) => type === "renderer").map((one) => one.cpuTime));
  };

  let [native, worker] = [Infinity, Infinity];
  for (let round = 1; round <= Number(rounds); round++) {
    const [nativeTime, solution] = solveNatively();
    const before = await pageSeconds();
    const finding = await api.evaluate(
      ({ explore }, text) => explore("solve", text, AbortSignal.any([])),
      bar,
    );
    const workerTime = (await pageSeconds()) - before;
    // A worker that declined the work would look fast.
    const starred = finding.details.filter((line) => line.startsWith("★"));
    const isStarred = (/** @type {{at: string[]}} */ { at: [row, column] }) =>
      starred.some((line) => line.includes(`row ${row}, column ${column}`));
    const bites = solution.winning_bites;
    if (!solution.all_bites_found || starred.length !== bites.length || !bites.every(isStarred)) {
      throw new Error(`they do not find the same bites: ${finding.details.join(" ")}`);
    }
    console.log(`round ${round}: ${nativeTime.toFixed(2)} s, worker ${workerTime.toFixed(2)} s`);
    [native, worker] = [Math.min(native, nativeTime), Math.min(worker, workerTime)];
  }
  const ratio = (worker / native).toFixed(2);
  console.log(`${bar}: at best, the worker takes ${ratio} times as long (goal: at most ${GOAL})`);
  console.log(`Chromium ${browser.version()}, load ${loadavg()[0]?.toFixed(1)}`);
} finally {
  await browser.close();
  site.stop();
}
