// The first sight of a JupyterLab that the warwidget command, or Binder, has started.
import { ourOutputs } from "./outputs.js";

const PHONE = matchMedia("(max-width: 600px), (max-height: 450px)");
const LOOKING_MS = 10000;

export async function clearTheWay({ shell, restored }) {
  document.body.classList.add("ww-launched");
  await restored;
  shell.collapseLeft();
  shell.collapseRight();
  const fitSideBars = () => {
    for (const side of ["left", "right"]) {
      if (shell.isSideTabBarVisible(side) === PHONE.matches) shell.toggleSideTabBarVisibility(side);
    }
  };
  PHONE.addEventListener("change", fitSideBars);
  fitSideBars();
}

// Back to the widget that had the keys before a reload. Returns whether there was one.
export async function goBack({ context }, keyboard) {
  await context.ready;
  if (keyboard.left) keyboard.welcome(keyboard.left);
  return Boolean(keyboard.left);
}

// A notebook that is only a game opens on it. Any other opens on its title, with the focus on a
// Start button that is in view from there.
export function showFirstWidget(app, panel, keyboard) {
  const [first] = ourOutputs(panel);
  const code = panel.content.widgets.filter(({ model }) => model.type === "code" && model.sharedModel.source);
  if (first && code.length === 1) return keyboard.welcome(first.cell);
  whileUntouched(app, panel, () => {
    const start = first?.cell.node.querySelector(".ww-start")?.getBoundingClientRect();
    const view = panel.content.outerNode.getBoundingClientRect();
    const inView = start?.height && view.top <= start.top && start.bottom <= view.bottom;
    if (!inView) return keyboard.release();
    panel.content.activeCellIndex = panel.content.widgets.indexOf(first.cell);
    keyboard.hold(first.cell);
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
