// What the notebooks need on the static site, where JupyterLite shows them. See also website/lite.js.
import { whileUntouched } from "./arrival.js";

// JupyterLite drops the heading that its address names.
const HEADING = location.hash.slice(1);
const SAVE_AFTER_MS = 1000;
const STOPPING_MS = 5000;

export async function joinSite(app, home) {
  await app.restored;
  window.warwidgetGuard.arrived();
  const link = Object.assign(document.createElement("a"), { href: home, className: "ww-home", text: "All games" });
  document.getElementById("jp-top-panel").prepend(link);
  keepFilesShut(app.shell);
  app.shell.currentChanged.connect(() => nameInAddress(app.shell));
  nameInAddress(app.shell);
}

export function joinNotebook(app, panel) {
  saveEachChange(panel);
  runImports(panel);
  panel.sessionContext.kernelChanged.connect((session, { newValue }) => newValue && makeStoppable(app, session, newValue));
}

// JupyterLite opens the file browser again, as it shows the notebook that its address names.
function keepFilesShut(shell) {
  const keepShut = () => shell.leftCollapsed || shell.collapseLeft();
  shell.layoutModified.connect(keepShut);
  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, () => shell.layoutModified.disconnect(keepShut), { capture: true, once: true });
  }
}

// A reload opens the file that was in front, and no other.
function nameInAddress(shell) {
  const { context } = shell.currentWidget ?? {};
  if (!context) return;
  const name = () => {
    if (shell.currentWidget?.context === context) history.replaceState(null, "", `?path=${encodeURIComponent(context.path)}`);
  };
  context.pathChanged.connect(name);
  context.ready.then(name);
}

export function showHeading(app, panel) {
  whileUntouched(app, panel, () => {
    panel.node.querySelector(`[data-jupyter-id="${CSS.escape(HEADING)}"]`)?.scrollIntoView();
  });
}

// A link may land far down a notebook, so a first cell that only imports is run by each new Python.
function runImports({ context, content, sessionContext }) {
  const run = async () => {
    await context.ready;
    const first = content.widgets.find(({ model }) => model.type === "code");
    const code = first?.model.sharedModel.getSource() ?? "";
    const onlyImports = code.split("\n").every((line) => /^((from [\w.]+ )?import [\w., ]+)?$/.test(line));
    if (onlyImports) sessionContext.session?.kernel?.requestExecute({ code, silent: true, store_history: false });
  };
  sessionContext.kernelChanged.connect(run);
  let restarting = false;
  sessionContext.connectionStatusChanged.connect((_, now) => {
    if (now === "connected" && restarting) run();
    restarting &&= now !== "connected";
  });
  sessionContext.statusChanged.connect((_, now) => (restarting ||= now === "restarting"));
}

// JupyterLite's Stop only drops the cells that are waiting. See website/page/notebook.js.
function makeStoppable({ commands }, session, kernel) {
  const interrupt = kernel.interrupt.bind(kernel);
  kernel.interrupt = async () => {
    await interrupt();
    let ran = kernel.status !== "busy";
    const rest = (_, now) => (ran ||= now !== "busy");
    kernel.statusChanged.connect(rest);
    for (const until = Date.now() + STOPPING_MS; !ran && Date.now() < until; ) {
      URL.revokeObjectURL(window.warwidgetStoppers.get(kernel.id));
      await new Promise((wake) => setTimeout(wake, 100));
    }
    kernel.statusChanged.disconnect(rest);
    if (ran) return;
    const commandId = `warwidget:restart-${kernel.id}-${Date.now()}`;
    const command = commands.addCommand(commandId, { execute: () => session.restartKernel() });
    const id = await commands.execute("apputils:notify", {
      message: "This code will not stop. Restarting Python ends it, and keeps all that you typed.",
      type: "warning",
      options: { autoClose: false, actions: [{ label: "Restart Python", commandId }] },
    });
    const dismiss = () => {
      kernel.statusChanged.disconnect(dismiss);
      command.dispose();
      commands.execute("apputils:dismiss-notification", { id });
    };
    kernel.statusChanged.connect(dismiss);
  };
}

// Jupyter's own autosave takes two minutes, and the browser has the only copy of a student's work.
async function saveEachChange({ context, content }) {
  await context.ready;
  const { model } = context;
  const toJSON = model.toJSON.bind(model);
  let last = toJSON();
  // A cell that is waiting to run has no picture, and would come back with no Start button.
  model.toJSON = () => {
    const now = toJSON();
    const running = content.widgets.filter((cell) => cell.model.executionState === "running").map((cell) => cell.model.id);
    for (const cell of now.cells) {
      if (running.includes(cell.id)) cell.outputs = last.cells.find(({ id }) => id === cell.id)?.outputs ?? [];
    }
    return (last = now);
  };
  // Saves take turns, or one finds the other's file and says that it "has changed on disk".
  const save = context.save.bind(context);
  let saving = Promise.resolve();
  context.save = () => (saving = saving.then(save, save));
  let [due, changed] = [false, false];
  model.contentChanged.connect(() => {
    if (due) return;
    due = true;
    setTimeout(async () => {
      // What is typed during a save is not marked as unsaved afterwards.
      changed ||= model.dirty;
      await Promise.allSettled([saving]);
      due = false;
      if (changed && !context.isDisposed) context.save();
    }, SAVE_AFTER_MS);
  });
}
