// Keeps the keyboard in a widget: its keys edit no notebook, and its focus is never dropped.
const ROOT = ".warwidget";
const AREAS = `.ww-drawer-panel, .ww-screen, ${ROOT}`;
const NEXT_STEPS = [".ww-primary", "canvas", "button, select, input, textarea"];
// The kernel hides one button and shows the next in separate messages.
const REARRANGING_MS = 150;

const focus = (element) => element?.focus({ preventScroll: true });
const usable = (element) =>
  element.isConnected && !element.disabled && element.getClientRects().length > 0;
const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);

function keepKeys(root, on) {
  // JupyterLab binds its command mode to whatever has focus, and Save and Run to the page around
  // that. So it hears each key from just outside the widget, where only the second kind match.
  // A widget's own handlers must therefore listen in the capture phase, and never stop propagation.
  const relay = (event) => {
    event.stopPropagation();
    if (event.defaultPrevented) return;
    if (event.key === "Escape" && !event.isComposing) focus(root.closest(".jp-Cell"));
    const copy = new KeyboardEvent("keydown", event);
    if (!root.parentElement.dispatchEvent(copy)) event.preventDefault();
  };
  on(root, "keydown", relay, false);
  // Notebook 7 hears a key on its way down, before the widget does, unless its target has this mark.
  on(window, "keydown", ({ target }) => {
    if (target.closest?.(ROOT)) target.dataset.lmSuppressShortcuts = true;
  });
  // Having heard an Enter, JupyterLab would cancel the new line or the form that it leads to.
  on(root, "beforeinput", (event) => event.stopPropagation(), false);
  // ipycanvas swallows every key, Tab too, so a canvas's keys are relayed before it sees them.
  on(root, "keydown", ({ target }) => target.matches("canvas") && on(target, "keydown", relay));
}

function focusOnClick(root, on) {
  // Charts and disabled buttons take no focus. A finger may only be scrolling until it lifts.
  const enter = ({ type, pointerType, target }) => {
    if ((type === "pointerup") !== (pointerType === "touch")) return;
    const clicked = target.closest(ROOT);
    if (document.activeElement.closest(ROOT) !== clicked) focus(clicked);
  };
  on(root, "pointerdown", enter);
  on(root, "pointerup", enter);
  on(root, "click", ({ target }) => {
    if (!document.activeElement.matches(ROOT) || !getSelection().isCollapsed) return;
    focus(target.closest(".ww-stage, .ww-screen")?.querySelector("canvas"));
  });
}

function nextStep(trail) {
  for (const area of trail.filter((element) => element.matches(AREAS) && usable(element))) {
    const own = (control) => usable(control) && control.closest(ROOT) === area.closest(ROOT);
    const found = NEXT_STEPS.flatMap((kind) => [...area.querySelectorAll(kind)]).find(own);
    if (found) return found;
  }
}

function catchFocus(root, on, signal) {
  // What has focus, then all that holds it: once it is removed, it cannot tell where it was.
  let trail = [];
  const check = () => {
    const [held] = trail;
    if (!held || (usable(held) && held === document.activeElement)) return;
    const from = trail;
    trail = [];
    if (usable(held) || ![held, document.body].includes(document.activeElement)) return;
    const shelter = from.find((element) => element.matches(`${ROOT}, .jp-Cell`) && usable(element));
    focus(shelter);
    setTimeout(() => document.activeElement === shelter && focus(nextStep(from)), REARRANGING_MS);
  };
  on(root, "focusin", ({ target }) => (trail = ancestors(target)));
  on(root, "focusout", () => setTimeout(check));
  const changes = new MutationObserver(check);
  changes.observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden", "class", "style"],
  });
  signal.addEventListener("abort", () => {
    changes.disconnect();
    setTimeout(check);
  });
}
