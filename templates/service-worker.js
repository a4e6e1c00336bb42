// Keeps the app's files and the latest match and home pages, to show when there is no signal.

const FILES = {{ urls|tojson }};
const FILE_CACHE = FILES[0];
const PAGE_CACHE = "pages";
const KEPT_PAGE = /^\/(matches\/\w+|g\/\w+\/)$/; // Never a page that shows a key.
const MOST_PAGES = 20;
const PATIENCE = 4000;

addEventListener("install", (event) => {
  event.waitUntil(caches.open(FILE_CACHE).then((cache) => cache.addAll(FILES)).then(skipWaiting));
});

addEventListener("activate", (event) => event.waitUntil(takeOver()));

// Pages kept by an older release refer to its files, so they go with them.
async function takeOver() {
  for (const name of await caches.keys()) if (name !== FILE_CACHE) await caches.delete(name);
  await clients.claim();
  for (const tab of await clients.matchAll()) await fetch(tab.url).then(keep, () => {});
}

addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (FILES.includes(pathname)) {
    event.respondWith(caches.match(pathname).then((kept) => kept ?? fetch(event.request)));
  } else if (event.request.mode === "navigate" && event.request.method === "GET") {
    if (pathname === "/" || KEPT_PAGE.test(pathname)) event.respondWith(page(event.request, pathname));
  }
});

async function page(request, pathname) {
  const pages = await caches.open(PAGE_CACHE);
  const kept = await pages.match(pathname === "/" ? ((await pages.keys()).at(-1) ?? "/") : pathname);
  const fresh = fetch(request).then(keep);
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.then((response) => (response.status >= 500 ? kept : response), () => kept), late]);
}

async function keep(response) {
  const pathname = response.url && new URL(response.url).pathname;
  if (KEPT_PAGE.test(pathname) && response.status < 500) {
    const pages = await caches.open(PAGE_CACHE);
    await pages.delete(pathname);
    if (response.ok && !response.redirected) await pages.put(pathname, response.clone());
    for (const old of (await pages.keys()).slice(0, -MOST_PAGES)) await pages.delete(old);
  }
  return response;
}
