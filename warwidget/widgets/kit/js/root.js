// What every widget needs in a page, with or without a table. Its other scripts are put before it.
function render({ el, signal }) {
  const on = (target, type, handle, capture = true) =>
    target.addEventListener(type, handle, { capture, signal });
  // A view is rendered before it is put in the page, so wait until it has a size.
  const placed = new ResizeObserver(() => {
    if (!el.isConnected) return;
    placed.disconnect();
    const root = el.closest(ROOT);
    root.tabIndex = -1;
    if (root.parentElement.closest(ROOT)) return;
    for (const mind of [dropSecondClicks, keepKeys, focusOnClick, catchFocus, showNews]) mind(root, on, signal);
  });
  el.classList.add("ww-keys");
  placed.observe(el);
  signal.addEventListener("abort", () => placed.disconnect());
}

export default { initialize: ({ model }) => mendLostOutputs(model.widget_manager), render };
