// Keeps the site's files, so that it works with no network. scripts/build-site puts this at the site's root, after
// the definitions of BUILD and of FILES, which has each file's hash by its path.
//
// A file is kept under its path and its hash, so versions share what has not changed, and a download that was cut
// off carries on where it stopped. A version takes over only when it has every file.

declare const BUILD: string;
declare const FILES: Record<string, string>;

const worker = self as unknown as ServiceWorkerGlobalScope;
const ROOT = worker.registration.scope;
const CACHE = `happytable ${ROOT}`;
/** The page's path. Some hosts redirect index.html to it. */
const PAGE = "";
const AT_ONCE = 6;

function keyOf(path: string) {
  return `${ROOT}${path}?${encodeURIComponent(FILES[path])}`;
}

/** Fails unless it is this version's file. */
async function fetchChecked(path: string, cache: RequestCache) {
  if (path !== PAGE && !path.endsWith(".html")) return fetch(ROOT + path, { cache, integrity: FILES[path] });
  // Some hosts add their own lines to a page, so it is known by its build.
  const response = await fetch(ROOT + path, { cache });
  const page = await response.text();
  if (!page.includes(`data-build="${BUILD}"`)) throw new Error("the page is of another version");
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function keep(cache: Cache, path: string) {
  // On a first visit, the page has just downloaded most of it.
  const response = await fetchChecked(path, "force-cache").catch(() => fetchChecked(path, "reload"));
  await cache.put(keyOf(path), response);
}

async function missingFiles() {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return Object.keys(FILES).filter((path) => !kept.has(keyOf(path)));
}

async function keepAll() {
  const [cache, missing] = [await caches.open(CACHE), await missingFiles()];
  const keepMore = async () => {
    for (let path = missing.pop(); path !== undefined; path = missing.pop()) await keep(cache, path);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepMore));
}

/** Shared by all who ask while it lasts. */
let refilling: Promise<void> | null = null;

/** Fetches whatever the browser has cleared, and tells the page how that goes. */
async function refill(page: MessagePort) {
  if ((await missingFiles()).length) {
    page.postMessage("saving");
    refilling ??= keepAll().finally(() => {
      refilling = null;
    });
    await refilling;
  }
  page.postMessage((await missingFiles()).length ? "failed" : "ready");
}

async function dropOtherVersions() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  for (const key of await cache.keys()) {
    const { installing, waiting } = worker.registration;
    if (!wanted.has(key.url) && !installing && !waiting) await cache.delete(key);
  }
}

async function answer(request: Request, path: string) {
  const kept = await caches.match(keyOf(path), { cacheName: CACHE, ignoreVary: true }).catch(() => {});
  return kept ?? fetch(request);
}

async function sayIfAlone(asker: MessagePort) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  asker.postMessage(tabs.filter(({ url }) => pathOf(url) === PAGE).length <= 1);
}

/** Null unless it is one of our files. */
function pathOf(url: string) {
  const path =
    url.startsWith(ROOT) &&
    url
      .slice(ROOT.length)
      .split(/[?#]/)[0]
      .replace(/^index\.html$/, PAGE);
  return path !== false && Object.hasOwn(FILES, path) ? path : null;
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) =>
  event.waitUntil(worker.clients.claim().then(dropOtherVersions)),
);
worker.addEventListener("message", (event) => {
  const [page] = event.ports;
  if (event.data === "keep every file") event.waitUntil(refill(page).catch(() => page.postMessage("failed")));
  // These two come from the version before, so they never change.
  else event.waitUntil(event.data === "take over" ? worker.skipWaiting() : sayIfAlone(page));
});
worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (path !== null && event.request.method === "GET") event.respondWith(answer(event.request, path));
  else if (event.request.url.startsWith(`${ROOT}quick-start/`))
    event.respondWith(caches.match(event.request).then((kept) => kept ?? Response.error()));
});
