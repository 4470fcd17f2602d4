// The places that the page comes from: `chomp serve`, a static host, and a disk.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

/** @import { AddressInfo } from "node:net" */

const ROOT = resolve(import.meta.dirname, "../..");
const DIST = join(ROOT, "web/dist");

export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const SINGLE_FILE = pathToFileURL(join(DIST, "chomp.html")).href;

/** WebAssembly's is left out, as it is on some hosts. */
const TYPES = new Map([
  [".css", "text/css"],
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".svg", "image/svg+xml"],
]);

/** Runs the real `chomp serve`. */
export async function startServer() {
  const server = spawn(join(TARGET, "debug/chomp"), ["serve", "--port", "0"]);
  const [line] = await once(createInterface(server.stdout), "line");
  return { address: String(line), stop: () => void server.kill() };
}

/** Serves web/dist under a path, with no header but the type. A test may change its `files`. */
export async function startSite(path = "/") {
  if (!existsSync(DIST)) throw new Error("run web/build, or test with `--project server`");
  const files = new Map(readdirSync(DIST).map((name) => [name, readFileSync(join(DIST, name))]));
  /** @type {string[]} */
  const asked = [];
  const host = createServer(({ url = "" }, response) => {
    asked.push(url);
    const name = url.startsWith(path) ? url.slice(path.length) || "index.html" : "";
    const type = TYPES.get(extname(name)) ?? "application/octet-stream";
    response.writeHead(files.has(name) ? 200 : 404, { "Content-Type": type }).end(files.get(name));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {AddressInfo} */ (host.address());
  const stop = () => host.close().closeAllConnections();
  return { address: `http://127.0.0.1:${port}${path}`, files, asked, stop };
}

/**
 * A browser's program, as the variable names it, or else from PATH.
 * @param {string} variable
 * @param {string[]} names
 */
function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`put ${names[0]} on PATH, or give its path in ${variable}`);
  return found;
}

/** How Playwright is to launch it. */
export function chromiumOptions() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return {
    executablePath: findBrowser("CHROMIUM", names),
    args: ["--disable-gpu", "--disable-quic"],
  };
}

export function findFirefox() {
  return findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
}
