// The keyboard stays with a widget's cell through a start, a restart and a reload, until the user
// turns elsewhere. A live widget keeps keys from the notebook by itself: this does so meanwhile.
import { ourOutputs } from "./outputs.js";

const OURS = ".warwidget, .ww-still";
const NEXT_STEPS = [".ww-start", ".ww-stage canvas", ".warwidget[tabindex]"];
// A cell is kept in view until the notebook has not shifted for this long.
const SETTLING_MS = 2000;
const LOOK_MS = 50;

// A browser's storage can be blocked or full.
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

export class Keyboard {
  cell = null;

  constructor(app, panel) {
    Object.assign(this, { app, panel, notebook: panel.content });
    const closing = new AbortController();
    panel.disposed.connect(() => (closing.abort(), this.release()));
    const on = (type, handle) => addEventListener(type, handle, { capture: true, signal: closing.signal });
    const cellOf = (node) => this.notebook.widgets.find((cell) => cell.node.contains(node));

    on("focusin", ({ target }) => {
      const cell = cellOf(target);
      if (cell && target.closest(OURS)) this.hold(cell);
      else if (cell && target.matches(":read-write")) this.release();
    });
    // A widget that is still being drawn takes no focus from a click.
    on("click", ({ target }) => cellOf(target) && target.closest(OURS) && this.hold(cellOf(target)));
    on("pointerdown", ({ target }) => {
      this.showing = false;
      if (this.notebook.node.contains(target) && !target.closest(OURS)) this.release();
    });
    on("wheel", () => (this.showing = false));
    on("keydown", (event) => event.isTrusted && this.cell && this.notebook.node.contains(event.target) && this.hear(event));
    on("pagehide", () => ifAllowed(() => sessionStorage.setItem(this.note, this.cell?.model.id ?? "")));
  }

  get note() {
    return `warwidget.keys ${this.panel.context.path}`;
  }

  // The cell that had the keys when this tab last left the notebook.
  get left() {
    const id = ifAllowed(() => sessionStorage.getItem(this.note));
    return this.notebook.widgets.find(({ model }) => id && model.id === id);
  }

  hold(cell) {
    if (cell !== this.cell) this.showing = false;
    this.cell = cell;
    this.watch ??= setInterval(() => this.look(), LOOK_MS);
  }

  // Also brings the cell's widget, or its Start button, into view, and keeps it there as it grows.
  welcome(cell) {
    this.hold(cell);
    Object.assign(this, { showing: true, layout: "" });
    this.look();
  }

  release() {
    clearInterval(this.watch);
    Object.assign(this, { cell: null, watch: null, showing: false });
  }

  hear(event) {
    const { key, target } = event;
    if (key === "Escape" || (key === "Enter" && event.shiftKey)) {
      // In full screen, Escape is the widget's own.
      if (!target.closest(".ww-full")) this.release();
    } else if (target.closest(".warwidget")) this.showing = false;
    else if (!this.isOurs) this.release();
    else {
      event.stopPropagation();
      // As from a widget: outside the cell, Save and Run match the key, and no editing command does.
      const unused = this.cell.node.parentElement.dispatchEvent(new KeyboardEvent("keydown", event));
      if (!unused || (key === " " && !target.matches("button"))) event.preventDefault();
    }
  }

  get isOurs() {
    return this.cell.hasClass("ww-starting") || ourOutputs(this.panel).some(({ cell }) => cell === this.cell);
  }

  look() {
    const { cell, notebook } = this;
    if (cell.isDisposed) return this.release();
    if (this.app.shell.currentWidget !== this.panel) return;
    if (notebook.activeCell !== cell) {
      if (!this.showing) return this.release();
      notebook.activeCellIndex = notebook.widgets.indexOf(cell);
    }
    const next = NEXT_STEPS.flatMap((kind) => [...cell.node.querySelectorAll(kind)]).find(
      (found) => found.checkVisibility() && !(cell.hasClass("ww-starting") && found.matches(".ww-start")),
    );
    if (this.showing) this.show(next);
    if (next && this.mayFocus(next)) next.focus({ preventScroll: !next.matches(".ww-start") });
  }

  show(next) {
    const { cell } = this;
    const layout = [next?.tagName, cell.node.offsetHeight, this.notebook.outerNode.scrollHeight].join();
    if (layout !== this.layout) Object.assign(this, { layout, shifted: performance.now() });
    if (performance.now() - this.shifted > SETTLING_MS) return;
    // Up to JupyterLab 4.4, a cell out of view is not laid out. scrollToCell would focus its editor.
    if (!cell.node.checkVisibility()) return void this.notebook.scrollToItem(this.notebook.widgets.indexOf(cell)).catch(() => {});
    // Each smaller part has the last word, where the one around it does not fit.
    const root = next?.closest(".warwidget");
    const parts = root ? [root, next.closest(".ww-screen")] : [next ?? cell.node];
    for (const part of parts) part?.scrollIntoView({ block: "nearest" });
  }

  mayFocus(next) {
    const focused = document.activeElement;
    if (focused === next) return false;
    // Space must not run code that came from someone else.
    const trusted = ({ model }) => model.trusted || !model.outputs?.length;
    if (next.matches(".ww-start") && !this.notebook.widgets.every(trusted)) return false;
    if (focused === document.body) return getSelection().isCollapsed;
    const idle = focused.matches(".jp-Cell, .jp-Notebook") || (this.showing && focused.matches(".warwidget"));
    return idle && this.notebook.node.contains(focused);
  }
}
