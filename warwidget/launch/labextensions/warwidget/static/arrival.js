// The first sight of a JupyterLab that the warwidget command, or Binder, has started.
const NARROW = matchMedia("(max-width: 600px)");
const LOOKING_MS = 10000;

export async function clearTheWay({ shell, restored }) {
  document.body.classList.add("ww-launched");
  await restored;
  shell.collapseLeft();
  shell.collapseRight();
  const fitSideBars = () => {
    for (const side of ["left", "right"]) {
      if (shell.isSideTabBarVisible(side) === NARROW.matches) shell.toggleSideTabBarVisibility(side);
    }
  };
  NARROW.addEventListener("change", fitSideBars);
  fitSideBars();
}

// Brings a notebook's first Start button into view, with focus.
export function showFirstStart(app, panel) {
  whileUntouched(app, panel, () => {
    const first = panel.node.querySelector(".ww-start, .warwidget");
    if (!first?.matches(".ww-start")) return;
    first.scrollIntoView({ block: "nearest" });
    // Space must not run code that came from someone else.
    const trusted = panel.content.widgets.every(({ model }) => model.trusted || !model.outputs?.length);
    if (trusted && panel.node.contains(document.activeElement)) first.focus({ preventScroll: true });
  });
}

// A notebook shifts as its cells are drawn, so `look` is repeated until the user does something.
export async function whileUntouched(app, panel, look) {
  const looking = new AbortController();
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, () => looking.abort(), { capture: true, signal: looking.signal });
  }
  await Promise.all([app.restored, panel.revealed, panel.sessionContext.ready]);
  if (looking.signal.aborted) return;
  const watch = setInterval(() => app.shell.currentWidget === panel && look(), 100);
  looking.signal.addEventListener("abort", () => clearInterval(watch));
  setTimeout(() => looking.abort(), LOOKING_MS);
}
