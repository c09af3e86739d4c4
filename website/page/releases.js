// Keeps the site for when there is no network, and says when a later release has come, whole.
const CHECK_MS = 2000;
const FETCH_MS = 20000;
const workers = navigator.serviceWorker;
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function keepOffline(whenKept) {
  workers?.register("service-worker.js").catch((error) => console.warn("The site is not kept offline.", error));
  workers?.ready.then(({ active }) => {
    if (active.state === "activated") whenKept();
    else active.addEventListener("statechange", whenKept);
  });
}

// A release that is slower than this to come is left for the next visit. `fetching` hears that one is coming.
export async function laterRelease(fetching) {
  if (!workers?.controller) return false;
  const registration = await workers.getRegistration();
  if (!registration) return false;
  await Promise.race([registration.update().catch(() => {}), after(CHECK_MS)]);
  const coming = registration.installing ?? registration.waiting;
  if (coming) {
    fetching();
    const settled = new Promise((resolve) => {
      coming.addEventListener("statechange", () => ["activated", "redundant"].includes(coming.state) && resolve());
    });
    await Promise.race([settled, after(FETCH_MS)]);
  }
  return window.warwidgetGuard.isOutdated();
}
