// Fills the gaps of older and slower browsers, or says that one is too old. It runs before any widget, in
// JupyterLab and on a guest's page, so it uses no new syntax.
(function () {
  // anywidget shows nothing without this, which came with Safari 17.4.
  if (!AbortSignal.any) {
    AbortSignal.any = function (signals) {
      const first = new AbortController();
      for (const signal of signals) {
        if (signal.aborted) first.abort(signal.reason);
        signal.addEventListener("abort", () => first.abort(signal.reason), { signal: first.signal });
      }
      return first.signal;
    };
  }
  // anywidget gives a widget 2 s to load, and then drops its messages for good. A slow device or a
  // long notebook takes longer, so it is given ten minutes.
  const timeout = AbortSignal.timeout;
  AbortSignal.timeout = function (ms) {
    const loading = ms === 2000 && /anywidget/.test(new Error().stack);
    return timeout.call(AbortSignal, loading ? 600000 : ms);
  };
  // This too came with Safari 17.4.
  if (!Element.prototype.checkVisibility) {
    Element.prototype.checkVisibility = function () {
      return this.getClientRects().length > 0;
    };
  }

  // The last thing that we need to have come to Safari, to Firefox and to Chrome, in that order.
  const styles = ["selector(:has(a))", "(color: color-mix(in srgb, red, blue))"];
  if (window.DecompressionStream && styles.every((style) => CSS.supports(style))) return;
  window.warwidgetNeeds = "War needs Safari or iOS 16.4, Firefox 121, Chrome or Edge 111, or later.";
  const notice = `This browser is too old. ${window.warwidgetNeeds}`;
  const style = document.createElement("style");
  style.textContent = `.warwidget::before { content: "${notice}"; padding: 8px; font-weight: 600; }`;
  document.head.append(style);
})();
