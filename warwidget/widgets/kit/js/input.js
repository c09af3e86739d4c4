// Keys and taps. A snap is timed here, from the event's own timestamp.
const CANVAS_EVENTS = [
  "mousemove", "mousedown", "mouseup", "mouseout", "wheel",
  "touchstart", "touchend", "touchmove", "touchcancel",
];

function listenForInput(root, stage, table, signal) {
  const on = (target, type, handle) =>
    target.addEventListener(type, handle, { capture: true, signal });
  const canvas = () => stage.querySelector("canvas");
  const focus = () => canvas()?.focus({ preventScroll: true });
  const controls = () => table.model.get("controls");
  const button = (event, name) => {
    const found = event.target.closest(name);
    return found && !found.disabled && found.closest(".warwidget") === root;
  };

  // Left to itself, ipycanvas sends every mouse move to the kernel and blocks scrolling.
  for (const type of CANVAS_EVENTS) {
    on(stage, type, (event) => event.target === canvas() && event.stopPropagation());
  }

  on(stage, "keydown", (event) => {
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const seat = key === " " || key === "enter" ? controls().seats?.[0] : controls().keys?.[key];
    const command = controls().commands?.[key];
    if (seat === undefined && !command) return;
    event.preventDefault();
    if (seat === undefined) table.model.send({ type: command });
    else if (!event.repeat) table.press(seat, event);
  });

  const tappedSeat = (event) => {
    if (event.target !== canvas() || event.button) return undefined;
    const box = canvas().getBoundingClientRect();
    const y = (event.clientY - box.top) / box.height;
    const { zones, seats } = controls();
    return seats?.find((seat) => zones[seat]?.[0] <= y && y < zones[seat][1]);
  };
  // A snap counts as the finger lands. A flip waits for the click, so that a swipe can scroll.
  let snapped = false;
  on(root, "pointerdown", (event) => {
    const seat = button(event, ".ww-snap") && !event.button ? controls().seats?.[0] : tappedSeat(event);
    snapped = seat !== undefined && controls().snapping;
    if (snapped) table.press(seat, event);
  });
  on(root, "keydown", (event) => {
    if (!button(event, ".ww-snap") || ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    if (!event.repeat) table.press(controls().seats?.[0], event);
  });
  on(root, "keyup", (event) => button(event, ".ww-snap") && event.preventDefault());
  on(root, "click", (event) => {
    const seat = button(event, ".ww-snap") ? controls().seats?.[0] : tappedSeat(event);
    // A screen reader's click comes with no pointer event before it.
    if (seat !== undefined && !(snapped && event.detail)) table.press(seat, event);
    const takesFocus = event.detail || button(event, ".ww-refocus");
    if (event.target === canvas() || (takesFocus && button(event, ".ww-controls button"))) focus();
  });
}
