// Keeps one whole release, which offline.py lists above. Another takes its place only once every
// file of it has come, and page/releases.js chooses the moment at which a page moves on to it.
importScripts(RELEASE.workbox);

const USED = `warwidget-used ${registration.scope}`;
const files = new Set(RELEASE.files.map((address) => new URL(address, location).href));

workbox.precaching.precacheAndRoute(RELEASE.page, { ignoreURLParametersMatching: [/./] });
workbox.routing.registerRoute(({ url }) => files.has(url.href), new workbox.strategies.CacheFirst({ cacheName: USED }));

async function dropEarlierFiles() {
  const used = await caches.open(USED);
  for (const request of await used.keys()) if (!files.has(request.url)) await used.delete(request);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(Promise.all([clients.claim(), dropEarlierFiles()])));

// JupyterLite takes this worker for its own, which gives a notebook `input()` and its files.
importScripts("notebooks/service-worker.js");
