// The page's side of the service worker, which browsers offer over HTTPS alone.

import { make } from "./dom.js";
import { store } from "./storage.js";

const tellWorker = (message) => navigator.serviceWorker?.ready.then(({ active }) => active.postMessage(message));

export const dropLostGroups = () => tellWorker({ task: "dropLostGroups" });

export const cacheBoard = (url, update) => tellWorker({ task: "cacheBoard", url, update });

/** The latest board of a match that this phone has seen, if it is kept. */
export const cachedBoard = async (url) => (await globalThis.caches?.match(`${url}/board`).catch(console.warn))?.json();

export function setUpOffline() {
  store("board", null); // Earlier releases kept a board here.
  if (!navigator.serviceWorker) return;
  navigator.serviceWorker.register("/service-worker.js").catch(console.warn); // A full phone goes without.
  dropLostGroups();
  tellWorker({ task: "fetchAhead", urls: [...document.querySelectorAll("link[rel=help]")].map(({ href }) => href) });
  document.head.append(make("link", { rel: "manifest", href: "/manifest.webmanifest" }));
}
