// The kernel's WebAssembly behind a pipe: see under_node.py.
import { readFileSync, readSync, writeSync } from "node:fs";

const [loader, kernel] = process.argv.slice(2).map((file) => readFileSync(file));
const playGames = (0, eval)(loader.toString())(kernel);

function read(length) {
  const bytes = Buffer.alloc(length);
  for (let done = 0, part; done < length; done += part) {
    if (!(part = readSync(0, bytes, done, length - done))) process.exit();
  }
  return bytes;
}

function write(bytes) {
  for (let done = 0; done < bytes.length; ) done += writeSync(1, bytes, done);
}

for (;;) {
  const { layouts, first, steps } = JSON.parse(read(read(4).readUInt32LE()));
  const arrays = layouts.map((layout) => ({ ...layout, bytes: read(layout.length) }));
  const before = process.cpuUsage();
  playGames(arrays, first, steps);
  const { user, system } = process.cpuUsage(before);
  for (const { bytes } of arrays) write(bytes);
  write(Buffer.from(Float64Array.of((user + system) / 1e6).buffer));
}
