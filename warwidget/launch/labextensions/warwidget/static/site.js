// What the notebooks need on the static site, where JupyterLite shows them.
import { whileUntouched } from "./arrival.js";

// JupyterLite drops the heading that its address names.
const HEADING = location.hash.slice(1);
const SAVE_AFTER_MS = 1000;

export async function linkHome({ restored }, href) {
  await restored;
  const link = Object.assign(document.createElement("a"), { href, className: "ww-home", text: "All games" });
  document.getElementById("jp-top-panel").append(link);
}

// JupyterLite opens the file browser again, as it shows the notebook that its address names.
export async function keepFilesShut({ shell, restored }) {
  await restored;
  const keepShut = () => shell.leftCollapsed || shell.collapseLeft();
  shell.layoutModified.connect(keepShut);
  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, () => shell.layoutModified.disconnect(keepShut), { capture: true, once: true });
  }
}

export function showHeading(app, panel) {
  whileUntouched(app, panel, () => {
    panel.node.querySelector(`[data-jupyter-id="${CSS.escape(HEADING)}"]`)?.scrollIntoView();
  });
}

// Jupyter's own autosave takes two minutes, and the browser has the only copy of a student's work.
export async function saveEachChange({ context, content }) {
  let timer;
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  };
  const save = () => {
    if (context.isDisposed || !context.model.dirty) return;
    // A cell that is waiting to run has no picture, and would come back with no Start button.
    if (content.widgets.some(({ model }) => model.executionState === "running")) soon();
    else context.save();
  };
  await context.ready;
  context.model.contentChanged.connect(soon);
}
