// The last step of web/build: joins the page and the compiled solver into web/dist/.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

/** @import { BuildOptions, Plugin } from "esbuild" */

const WEB = fileURLToPath(new URL(".", import.meta.url));
const [PAGE, SITE, DIST] = [join(WEB, "page"), join(WEB, "site"), join(WEB, "dist")];
const BINDINGS = join(WEB, "../target/wasm/bindings");

/** Small enough to send by mail. */
const LARGEST_SINGLE_FILE = 4_000_000;

const STYLE_LINK = / *<link rel="stylesheet" href="([^"]+)" \/>\n/g;
const SCRIPT = '<script type="module" src="main.js"></script>';
const CHARSET = '<meta charset="utf-8" />';

/** The solver's worker starts from a blob, and so falls under this policy too. */
const POLICY = {
  "default-src": "'none'",
  "base-uri": "'none'",
  "form-action": "'none'",
  "require-trusted-types-for": "'script'",
  "trusted-types": "chomp-solver chomp-offline",
};

/** @type {Plugin} */
const workerTransport = {
  name: "the worker in the server's place",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/transport\.js$/ }, () => ({
      path: join(SITE, "transport.js"),
    }));
  },
};

/**
 * One script or style sheet, with all that it imports.
 * @param {BuildOptions} options
 */
async function bundle(options) {
  const { outputFiles } = await build({
    bundle: true,
    charset: "utf8",
    format: "iife",
    minify: true,
    loader: { ".svg": "dataurl" },
    alias: { "chomp-solver": join(BINDINGS, "solver.js"), "chomp-host": join(SITE, "host.js") },
    plugins: [workerTransport],
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants Those that site/constants.d.ts declares.
 * @param {BuildOptions["format"]} format
 */
function bundleScript(entry, constants = {}, format = "iife") {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  return bundle({ entryPoints: [join(SITE, entry)], define: Object.fromEntries(define), format });
}

/**
 * @param {string | Buffer} content
 * @param {"hex" | "base64"} encoding
 */
function digest(content, encoding) {
  return createHash("sha256").update(content).digest(encoding);
}

const template = readFileSync(join(PAGE, "index.html"), "utf8").replaceAll("\r\n", "\n");
const icon = readFileSync(join(PAGE, "icon.svg"));
const solver = readFileSync(join(BINDINGS, "solver_bg.wasm"));
const WORKER_SCRIPT = await bundleScript("worker.js");
const imports = [...template.matchAll(STYLE_LINK)].map(([, name]) => `@import "./${name}";`);
const style = await bundle({
  stdin: { contents: imports.join(""), resolveDir: PAGE, loader: "css" },
});

/**
 * index.html, with other tags for its style and script.
 * @param {Record<string, string>} sources What the policy allows.
 * @param {string} tags
 * @param {string} iconAddress
 */
function page(sources, tags, iconAddress) {
  for (const part of [CHARSET, SCRIPT]) {
    if (!template.includes(part)) throw new Error(`index.html lacks ${part}`);
  }
  const rules = Object.entries({ ...POLICY, ...sources }).map((rule) => rule.join(" "));
  const policy = `<meta http-equiv="Content-Security-Policy" content="${rules.join("; ")}" />`;
  return template
    .replace(STYLE_LINK, "")
    .replaceAll('"icon.svg"', `"${iconAddress}"`)
    .replace(CHARSET, `${CHARSET}\n    ${policy}`)
    .replace(SCRIPT, () => tags);
}

/** The site's files, by name. */
async function site() {
  /** @type {Map<string, string | Buffer>} */
  const files = new Map([["icon.svg", icon]]);
  // A name changes with the content, so that no cache can mix two releases.
  const add = (/** @type {string} */ name, /** @type {string | Buffer} */ content) => {
    const stamped = name.replace(".", `-${digest(content, "hex").slice(0, 12)}.`);
    files.set(stamped, content);
    return stamped;
  };
  const constants = { WORKER_SCRIPT, SOLVER_ADDRESS: add("solver.wasm", solver) };
  const script = await bundleScript("main.js", constants, "esm");
  const tags =
    `<link rel="stylesheet" href="${add("page.css", style)}" />` +
    `<script type="module" src="${add("main.js", script)}"></script>`;
  const sources = {
    "script-src": "'self' 'wasm-unsafe-eval'",
    "worker-src": "'self' blob:",
    "style-src": "'self'",
    "img-src": "'self'",
    "connect-src": "'self'",
  };
  const index = page(sources, tags, "icon.svg");
  files.set("index.html", index);
  const kept = { FILES: [...files.keys()], RELEASE: digest(index + icon, "hex").slice(0, 12) };
  return files.set("offline.js", await bundleScript("offline.js", kept));
}

async function singleFile() {
  const SOLVER_ADDRESS = `data:application/wasm;base64,${solver.toString("base64")}`;
  const script = await bundleScript("../page/main.js", { WORKER_SCRIPT, SOLVER_ADDRESS }, "esm");
  const sources = {
    "script-src": `'sha256-${digest(script, "base64")}' 'wasm-unsafe-eval'`,
    "worker-src": "blob:",
    "style-src": `'sha256-${digest(style, "base64")}'`,
    "img-src": "data:",
    "connect-src": "data:",
  };
  const tags = `<style>${style}</style><script type="module">${script}</script>`;
  const html = page(sources, tags, `data:image/svg+xml;base64,${icon.toString("base64")}`);
  const size = Buffer.byteLength(html);
  if (size >= LARGEST_SINGLE_FILE) throw new Error(`chomp.html has grown to ${size} bytes`);
  return html;
}

const files = (await site()).set("chomp.html", await singleFile());
rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);
for (const [name, content] of files) {
  writeFileSync(join(DIST, name), content);
  const kilobytes = String(Math.ceil(Buffer.byteLength(content) / 1000));
  console.log(`${kilobytes.padStart(5)} kB  web/dist/${name}`);
}
