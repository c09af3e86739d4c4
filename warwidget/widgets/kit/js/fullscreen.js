// A screen's ww-fullscreen button. Where there is no Fullscreen API, as on an iPhone, the screen
// fills the window as a popover: JupyterLab's panels would clip anything less.
function offerFullScreen(screen, signal) {
  const isFull = () => screen.classList.contains("ww-full");
  const mark = (full) => {
    // Its place in the notebook is held, so that nothing scrolls meanwhile.
    const holder = screen.parentElement;
    if (holder) holder.style.minHeight = full ? `${holder.offsetHeight}px` : "";
    screen.classList.toggle("ww-full", full);
    screen.querySelector(".ww-fullscreen")?.setAttribute("aria-pressed", full);
  };
  const focus = () => screen.querySelector("canvas")?.focus({ preventScroll: true });

  async function enter() {
    mark(true);
    try {
      await screen.requestFullscreen();
    } catch {
      if (!screen.showPopover) return leave();
      screen.popover = "manual";
      screen.showPopover();
    }
    focus();
  }

  async function leave() {
    if (!isFull()) return;
    if (document.fullscreenElement === screen) return document.exitFullscreen();
    screen.popover = null;
    mark(false);
    focus();
    // By then the table has its old size back.
    requestAnimationFrame(() => requestAnimationFrame(() => screen.scrollIntoView({ block: "nearest" })));
  }

  const on = (target, type, handle) => target.addEventListener(type, handle, { capture: true, signal });
  on(screen, "click", (event) => {
    // Every table of a screen listens, and the first answers.
    if (event.defaultPrevented || !event.target.closest(".ww-fullscreen")) return;
    event.preventDefault();
    (isFull() ? leave : enter)();
  });
  on(screen, "fullscreenchange", () => document.fullscreenElement || leave());
  on(window, "keydown", (event) => {
    if (event.key !== "Escape" || !isFull()) return;
    event.stopImmediatePropagation();
    leave();
  });
}
