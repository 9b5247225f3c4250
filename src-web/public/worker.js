// Keeps one whole version of the app for use offline. `cargo xtask web` fills in these three.
const VERSION = "";
/** Some hosts add to a page, so it is known by a mark in it and not by its digest. */
const PAGE_MARK = "";
/** @type {Record<string, string>} */
const DIGESTS = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `short-order ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(download()));

// A new version waits until the old one's pages have closed, or the only one will reload.
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldVersions().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const cached = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});

/** It fails while the host has any file of another version, and the browser tries again later. */
async function download() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(PAGE_MARK)) throw new Error("The page is of another version");
  const cache = await caches.open(CACHE);
  const files = Object.entries(DIGESTS);
  await cache.addAll(files.map(([file, integrity]) => new Request(file, { cache: "no-cache", integrity })));
  await Promise.all(["./", "index.html"].map((name) => cache.put(name, page.clone())));
}

async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(worker.registration.scope)).length === 1) await worker.skipWaiting();
}

async function dropOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}
