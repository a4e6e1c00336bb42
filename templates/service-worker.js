// Keeps the app's files and the latest match and home pages and rulebooks, to show when there is no signal.
// Storage can be full or refused, so no page ever waits on a write or fails with one.

const FILES = {{ urls|tojson }};
const FILE_CACHE = FILES[0];
// Never a page that shows a key.
const SHELVES = [
  { name: "pages", most: 20, paths: /^\/(matches\/\w+|g\/\w+\/)$/ },
  { name: "rules", most: 80, paths: /^(\/matches\/\w+|\/g\/\w+)?\/rules\/([^/]+(\/crib)?)?$/ },
  { name: "boards", most: 20, paths: /^\/matches\/\w+\/board$/ },
];
const FRESH_FOR = 3_600_000; // A rulebook that nobody opens is fetched again after an hour.
const PATIENCE = 4000;
const GROUP = "Kibitzer-Group"; // The header that says whose a page is.

const ignore = () => {};
const shelfOf = (pathname) => SHELVES.find(({ paths }) => paths.test(pathname));

addEventListener("install", (event) => {
  event.waitUntil(caches.open(FILE_CACHE).then((cache) => cache.addAll(FILES)).then(skipWaiting));
});

addEventListener("activate", (event) => event.waitUntil(takeOver()));

// Pages kept by an older release refer to its files, so they go with them.
async function takeOver() {
  for (const name of await caches.keys()) if (name !== FILE_CACHE) await caches.delete(name);
  await clients.claim();
  for (const tab of await clients.matchAll()) await fetch(tab.url).then(keep).catch(ignore);
}

addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (FILES.includes(pathname)) {
    event.respondWith(caches.match(pathname).catch(ignore).then((kept) => kept ?? fetch(event.request)));
  } else if (event.request.method === "GET" && (event.request.mode === "navigate" || pathname.endsWith("/crib"))) {
    if (pathname === "/" || shelfOf(pathname)) event.respondWith(page(event, pathname));
  }
});

// What static/js/offline.js asks for.
const TASKS = { fetchAhead, cacheBoard, dropLostGroups };
addEventListener("message", (event) => event.waitUntil(TASKS[event.data.task]?.(event.data).catch(ignore)));

async function fetchAhead({ urls }) {
  for (const url of urls) {
    const fetched = Date.parse((await caches.match(url, { ignoreVary: true }))?.headers.get("Date"));
    if (!(Date.now() - fetched < FRESH_FOR)) await fetch(url).then(keep);
  }
}

async function cacheBoard({ url, update }) {
  const page = await caches.match(url, { ignoreVary: true });
  if (page) await put(`${url}/board`, new Response(JSON.stringify(update), { headers: { [GROUP]: page.headers.get(GROUP) } }));
}

/** Deletes all that is kept of the groups whose link this phone no longer holds. */
async function dropLostGroups() {
  const response = await fetch("{{ url_for('offline.keyring') }}");
  const { groups } = await response.json();
  if (!response.ok) return;
  for (const { name } of SHELVES) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const group = (await cache.match(request))?.headers.get(GROUP);
      if (group && !groups.includes(group)) await cache.delete(request);
    }
  }
}

async function page(event, pathname) {
  const searching = new URL(event.request.url).searchParams.has("q");
  const kept = !searching && (await keptPage(pathname).catch(ignore));
  const fresh = fetch(event.request);
  event.waitUntil(fresh.then((response) => keep(response.clone())).catch(ignore));
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.then((response) => (response.status >= 500 ? kept : response), () => kept), late]);
}

/** For the front page, the page that was opened last. */
async function keptPage(pathname) {
  const pages = await caches.open((shelfOf(pathname) ?? SHELVES[0]).name);
  return pages.match(pathname === "/" ? ((await pages.keys()).pop() ?? "/") : pathname);
}

/** Puts the server's answer in place of the page that was kept. */
async function keep(response) {
  const { pathname, searchParams } = new URL(response.url || location);
  const shelf = shelfOf(pathname);
  if (!shelf || searchParams.has("q") || response.status >= 500) return;
  await (await caches.open(shelf.name)).delete(pathname);
  if (response.ok && !response.redirected) await put(pathname, response);
}

async function put(pathname, response) {
  const { name, most } = shelfOf(pathname);
  const cache = await caches.open(name);
  await cache.put(pathname, response);
  for (const old of (await cache.keys()).slice(0, -most)) await cache.delete(old);
}
