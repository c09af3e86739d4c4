// Python's memory, as it is once its imports are done. It is made on this device, adds nothing to
// the download, and fits only the files and the browser that made it. Without it, Python starts plainly.

// A third of the memory is empty, and copying it would slow a return, so those blocks are left out.
const BLOCK = 1 << 20;

function packed(snapshot) {
  // Pyodide's own heading says where the memory begins.
  const heading = new Uint32Array(snapshot.buffer, 0, 2)[1];
  const [parts, starts] = [[snapshot.subarray(0, heading)], []];
  for (let at = heading; at < snapshot.length; at += BLOCK) {
    const block = snapshot.subarray(at, at + BLOCK);
    if (!new Uint32Array(block.buffer, at, block.length / 4).some(Boolean)) continue;
    parts.push(block);
    starts.push(at - heading);
  }
  const layout = JSON.stringify({ heading, starts, size: snapshot.length - heading });
  return new Response(new Blob(parts), { headers: { layout } });
}

// Pyodide is given the heading alone, and sets up its memory while the rest is read for `fill`.
async function unpacked(response) {
  const { heading, starts, size } = JSON.parse(response.headers.get("layout"));
  // By way of a blob, whose size is known, the bytes are copied once and not twice.
  const blob = await response.blob();
  const [first, blocks] = [blob.slice(0, heading), blob.slice(heading)].map((part) => part.arrayBuffer());
  const fill = async (module) => {
    const bytes = new Uint8Array(await blocks);
    if (size > module.HEAP8.length) module._emscripten_resize_heap(size);
    starts.forEach((start, n) => module.HEAPU8.set(bytes.subarray(n * BLOCK, (n + 1) * BLOCK), start));
  };
  return { heading: await first, fill };
}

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
        return (await Promise.all([unpacked(found), cache.put(onTrial, new Response())]))[0];
      }),
    passed: () => withCache((cache) => cache.delete(onTrial)),
    keep(make) {
      // At once, before Python has met anything of this visit.
      const made = new Promise((resolve) => resolve(make()));
      return withCache(async (cache) => {
        const snapshot = packed(await made);
        for (const earlier of await cache.keys()) await cache.delete(earlier);
        await cache.put(key, snapshot);
      });
    },
  };
}
