// How much room the page has for a table.
const NARROW = 560;

function watchRoom(stage, report, signal) {
  const size = new ResizeObserver(([{ contentRect }]) => {
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (contentRect.width) report({ narrow: contentRect.width < NARROW, calm });
  });
  size.observe(stage);
  signal.addEventListener("abort", () => size.disconnect());
}
