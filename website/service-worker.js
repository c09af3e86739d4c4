// Keeps one whole release, which offline.py lists above. Another takes its place only once every
// file of it has come, and page/releases.js chooses the moment at which a page moves on to it.
importScripts(RELEASE.workbox);

const USED = `warwidget-used ${registration.scope}`;
const files = new Set(RELEASE.files.map((address) => new URL(address, location).href));

// Left to the browser's own cache: see fetchWithMachineCode in page/runtime.js.
addEventListener("fetch", (event) => event.request.cache === "only-if-cached" && event.stopImmediatePropagation());
workbox.precaching.precacheAndRoute(RELEASE.page, { ignoreURLParametersMatching: [/./] });
workbox.routing.registerRoute(({ url }) => files.has(url.href), new workbox.strategies.CacheFirst({ cacheName: USED }));

const NO_NETWORK = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>War</title>
  <body style="margin: 20vh 24px; background: #f7f4ec; font: 18px system-ui; text-align: center">
  <h1>The notebooks need a network</h1><p>Your work is kept. <a href="${registration.scope}">All games</a>`;
workbox.routing.registerRoute(
  ({ request }) => request.mode === "navigate" && request.url.startsWith(`${registration.scope}notebooks/`),
  ({ request }) => fetch(request).catch(() => new Response(NO_NETWORK, { headers: { "Content-Type": "text/html" } })),
);

async function dropEarlierFiles() {
  const used = await caches.open(USED);
  for (const request of await used.keys()) if (!files.has(request.url)) await used.delete(request);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(Promise.all([clients.claim(), dropEarlierFiles()])));

// JupyterLite takes this worker for its own, which gives a notebook `input()` and its files.
importScripts("notebooks/service-worker.js");
