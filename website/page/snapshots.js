// Python's memory, as it is once its imports are done. It is made on this device, adds nothing to
// the download, and fits only the files and the browser that made it. Without it, Python starts plainly.
export function snapshots(name, files) {
  const key = `/snapshot?${new URLSearchParams({ files, browser: navigator.userAgent })}`;
  // Left behind by a start that hung or crashed, which the same snapshot would do again.
  const onTrial = "/on-trial";
  const withCache = (use) =>
    Promise.resolve()
      .then(() => caches.open(`warwidget-snapshot ${name}`))
      .then(use)
      .catch((error) => console.warn("Python's snapshot is not kept here.", error));

  return {
    take: () =>
      withCache(async (cache) => {
        const [found, failed] = await Promise.all([cache.match(key), cache.match(onTrial)]);
        if (!found || failed) return;
        return (await Promise.all([found.arrayBuffer(), cache.put(onTrial, new Response())]))[0];
      }),
    passed: () => withCache((cache) => cache.delete(onTrial)),
    keep(make) {
      // At once, before Python has met anything of this visit.
      const made = new Promise((resolve) => resolve(new Response(make())));
      return withCache(async (cache) => {
        const snapshot = await made;
        for (const earlier of await cache.keys()) await cache.delete(earlier);
        await cache.put(key, snapshot);
      });
    },
  };
}
