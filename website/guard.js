// First in the site's page and in JupyterLite's. It speaks when their own scripts do not arrive.
{
  const STALLED_MS = 20000;
  const { release } = document.currentScript.dataset;
  const box = document.createElement("div");
  box.setAttribute("role", "alert");
  box.style.cssText = `position: fixed; z-index: 99999; inset: 25% 16px auto; max-width: 26em; margin: auto; padding: 8px 24px;
    border-radius: 14px; background: #0b2f1e; color: #f6f3e7; box-shadow: 0 0 0 100vmax #0009; font: 16px/1.4 system-ui, sans-serif`;
  const button = `style="margin-right: 8px; padding: 10px 20px; border: 0; border-radius: 10px; background: #f4c95d; color: #0b2f1e; font: inherit"`;
  box.innerHTML = `<h2></h2><p></p><p><button ${button}>Try again</button><button ${button}>Close</button></p>`;
  const [title, text, again, close] = box.querySelectorAll("h2, h2 + p, button");
  again.onclick = () => location.reload();
  close.onclick = () => box.remove();

  let [stall, failed] = [0, false];
  const say = (...words) => {
    [title.textContent, text.textContent] = words;
    document.documentElement.append(box);
    again.focus();
  };
  const progress = new PerformanceObserver(() => guard.wait());

  const guard = (window.warwidgetGuard = {
    LOST: "A part of it did not arrive. Check your connection.",
    async isOutdated() {
      const response = await fetch(location.pathname, { cache: "no-cache" }).catch(() => null);
      return Boolean(response && response.ok) && !(await response.text()).includes(`"${release}"`);
    },
    // A page that a browser has kept names files that a later release has taken away.
    async renewIfOutdated() {
      if (await guard.isOutdated()) location.reload();
    },
    fail(why) {
      if (!failed) guard.renewIfOutdated();
      failed = true;
      say("This could not be loaded", `${why} What you saved is safe.`);
    },
    wait() {
      guard.rest();
      const stalled = () => failed || say("Still loading", "Nothing has come for a while. Is your connection working?");
      stall = setTimeout(stalled, STALLED_MS);
    },
    rest() {
      clearTimeout(stall);
      if (!failed) box.remove();
    },
    arrived() {
      progress.disconnect();
      guard.rest();
    },
  });

  progress.observe({ type: "resource" });
  guard.wait();
  const lost = ({ target }) => {
    const needed = target.matches && target.matches("script:not([data-watched]), link[rel=stylesheet]");
    if (needed) guard.fail(guard.LOST);
  };
  addEventListener("error", lost, true);
}
