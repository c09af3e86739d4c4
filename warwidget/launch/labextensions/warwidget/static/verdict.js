// Shift+Enter moves on to the next cell, past the verdict that `check` has just given.
import { whileUntouched } from "./arrival.js";

export function showVerdicts(app) {
  app.commands.commandExecuted.connect(async (_, { id, result }) => {
    if (id !== "notebook:run-cell-and-select-next") return;
    const panel = app.shell.currentWidget;
    const cells = panel?.content?.widgets;
    const next = panel?.content?.activeCell;
    await result.catch(() => {});
    if (!cells || panel.content.activeCell !== next) return;
    const ran = cells[cells.indexOf(next) - 1];
    whileUntouched(app, panel, () => ran?.node.querySelector(".ww-verdict")?.scrollIntoView({ block: "nearest" }));
  });
}
