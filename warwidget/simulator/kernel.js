// Runs the kernel that website/webassembly.py compiles. This file is one expression: given the
// module's bytes, it gives `play_games`, for which an array is { bytes, itemsize, shape }.
(code) => {
  const PAGE = 2 ** 16;
  const CACHE_LINE = 64;
  const STACK_TOP = 16 * PAGE; // Below it lie the module's constants, and above it the arrays.
  const memory = new WebAssembly.Memory({ initial: STACK_TOP / PAGE + 1 });
  const env = {
    __linear_memory: memory,
    __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, STACK_TOP),
    __indirect_function_table: new WebAssembly.Table({ element: "anyfunc", initial: 0 }),
  };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), { env });

  // numba passes an array as its parts.
  const parts = ({ itemsize, shape }, address) => {
    const items = (from) => shape.slice(from).reduce((a, b) => a * b, 1);
    const strides = shape.map((_, axis) => itemsize * items(axis + 1));
    return [0, 0, BigInt(items(0)), BigInt(itemsize), address, ...[...shape, ...strides].map(BigInt)];
  };

  // Nothing is kept between calls, so that the lab and a meter can take turns.
  return (arrays, first, steps) => {
    const addresses = [STACK_TOP + CACHE_LINE]; // after room for a result and an error
    for (const { bytes } of arrays) {
      addresses.push(addresses.at(-1) + Math.ceil(bytes.length / CACHE_LINE) * CACHE_LINE);
    }
    memory.grow(Math.max(0, Math.ceil((addresses.at(-1) - memory.buffer.byteLength) / PAGE)));
    const heap = new Uint8Array(memory.buffer);
    arrays.forEach(({ bytes }, n) => heap.set(bytes, addresses[n]));
    const given = arrays.flatMap((array, n) => parts(array, addresses[n]));
    exports.play_games(STACK_TOP, STACK_TOP + 8, ...given, BigInt(first), BigInt(steps));
    arrays.forEach(({ bytes }, n) => bytes.set(heap.subarray(addresses[n], addresses[n] + bytes.length)));
  };
};
