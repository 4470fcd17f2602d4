// The service worker. It keeps one whole release of the site, and serves the page from that.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** Other sites on this host share its caches, and so may another copy of this one. */
const OURS = `chomp ${scope} `;
const CACHE = OURS + RELEASE;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const name = address === scope ? "index.html" : FILES.find((file) => scope + file === address);
  if (name && event.request.method === "GET") event.respondWith(kept(name, event.request));
});

/** If any file fails, the browser stays with the release that it has, and tries again later. */
async function keepRelease() {
  const files = new Map(await Promise.all(FILES.map(download)));
  const index = await files.get("index.html")?.text();
  // Midway through an upload, a host may still give out the last release's index.html.
  if (!FILES.every((name) => !/\.(js|css)$/.test(name) || index?.includes(name))) {
    throw new Error("index.html belongs to another release");
  }
  const cache = await caches.open(CACHE);
  for (const [name, content] of files) await cache.put(name, new Response(content));
  // An open page has loaded all that it needs, so it does not miss the old release.
  await worker.skipWaiting();
}

/**
 * Only the content is kept, since a browser opens no page from a response that was redirected.
 * @param {string} name
 * @returns {Promise<[string, Blob]>}
 */
async function download(name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`the host lacks ${name}`);
  return [name, await response.blob()];
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function kept(name, request) {
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}
