// Keeps the app's files and the latest match and home pages and rulebooks, to show when there is no signal.

const FILES = {{ urls|tojson }};
const FILE_CACHE = FILES[0];
// Never a page that shows a key.
const SHELVES = [
  { name: "pages", most: 20, paths: /^\/(matches\/\w+|g\/\w+\/)$/ },
  { name: "rules", most: 80, paths: /^(\/matches\/\w+|\/g\/\w+)?\/rules\/([^/]+(\/crib)?)?$/ },
];
const FRESH_FOR = 3_600_000; // A rulebook that nobody opens is fetched again after an hour.
const PATIENCE = 4000;

const shelfOf = (pathname) => SHELVES.find(({ paths }) => paths.test(pathname));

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
  } else if (event.request.method === "GET" && (event.request.mode === "navigate" || pathname.endsWith("/crib"))) {
    if (pathname === "/" || shelfOf(pathname)) event.respondWith(page(event.request, pathname));
  }
});

// A page names the rulebooks that may be wanted from it.
addEventListener("message", (event) => event.waitUntil(fetchAhead(event.data)));

async function fetchAhead(urls) {
  for (const url of urls) {
    const fetched = Date.parse((await caches.match(url, { ignoreVary: true }))?.headers.get("Date"));
    if (!(Date.now() - fetched < FRESH_FOR)) await fetch(url).then(keep, () => {});
  }
}

async function page(request, pathname) {
  const pages = await caches.open((shelfOf(pathname) ?? SHELVES[0]).name);
  const searching = new URL(request.url).searchParams.has("q");
  const kept = !searching && (await pages.match(pathname === "/" ? ((await pages.keys()).pop() ?? "/") : pathname));
  const fresh = fetch(request).then(keep);
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.then((response) => (response.status >= 500 ? kept : response), () => kept), late]);
}

async function keep(response) {
  const { pathname, searchParams } = new URL(response.url || location);
  const shelf = shelfOf(pathname);
  if (shelf && !searchParams.has("q") && response.status < 500) {
    const pages = await caches.open(shelf.name);
    await pages.delete(pathname);
    if (response.ok && !response.redirected) await pages.put(pathname, response.clone());
    for (const old of (await pages.keys()).slice(0, -shelf.most)) await pages.delete(old);
  }
  return response;
}
