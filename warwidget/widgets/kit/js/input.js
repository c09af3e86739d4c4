// Keys and taps. A snap is timed here, from the event's own timestamp.
const CANVAS_EVENTS = [
  "mousemove", "mousedown", "mouseup", "mouseout", "wheel",
  "touchstart", "touchend", "touchmove", "touchcancel",
];
// A press this soon after the last is part of a run, which must not wipe out the ending.
const RUN_MS = 1200;
const NEEDS_KEYS = "select, textarea, input:not([type=checkbox]), .ww-field, .ww-copy, .ww-pad, .ww-hand";

function listenForInput(root, view, table, signal) {
  const { stage } = view;
  const on = (target, type, handle) =>
    target.addEventListener(type, handle, { capture: true, signal });
  const canvas = () => stage.querySelector("canvas");
  const focus = () => canvas()?.focus({ preventScroll: true });
  const controls = () => table.model.get("controls");
  const screen = screenOf(stage);
  const button = (event, name) => {
    const found = event.target.closest(name);
    return found && !found.disabled && screen.contains(found);
  };

  let lastPress = -Infinity;
  const endsRun = (event) => {
    const inRun = event.timeStamp - lastPress < RUN_MS;
    if (controls().main !== "play-again" || inRun) lastPress = event.timeStamp;
    return inRun && controls().main === "play-again";
  };
  const press = (seat, event) => endsRun(event) || table.press(seat, event);

  // Left to itself, ipycanvas sends every mouse move to the kernel and blocks scrolling.
  for (const type of CANVAS_EVENTS) {
    on(stage, type, (event) => event.target === canvas() && event.stopPropagation());
  }

  on(root, "keydown", (event) => {
    // A click on a blank part of a game table leaves the focus on its root.
    const onBlank = event.target === root && controls().seats && screen.checkVisibility();
    // A lesson's arrow keys also work from its buttons, where each of its tables hears them.
    const onButton = button(event, controls().seats ? ".ww-snap" : "button");
    if ((event.target !== canvas() && !onBlank && !onButton) || event.defaultPrevented) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const { seats, keys, commands, snapping } = controls();
    const main = key === " " || (key === "enter" && !event.shiftKey);
    const command = commands?.[key];
    const seat = main ? seats?.[0] : snapping || !command ? keys?.[key] : undefined;
    if (seat === undefined && !command) return;
    event.preventDefault();
    if (seat === undefined) table.model.send({ type: command });
    else if (!event.repeat) press(seat, event);
    if (seats && !view.inSight) screen.scrollIntoView({ block: "nearest" });
  });
  on(screen, "keyup", (event) => button(event, ".ww-snap") && event.preventDefault());

  const tappedSeat = (event, seats = controls().seats) => {
    if (event.target !== canvas() || event.button) return undefined;
    const box = canvas().getBoundingClientRect();
    const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    const holds = ([top, bottom, left, right]) => top <= y && y < bottom && left <= x && x < right;
    const { zones } = controls();
    return seats?.find((seat) => zones[seat] && holds(zones[seat]));
  };
  // A snap counts as the finger lands. A flip waits for the click, so that a swipe can scroll.
  let snapped = false;
  on(screen, "pointerdown", (event) => {
    const seat = button(event, ".ww-snap") && !event.button ? controls().seats?.[0] : tappedSeat(event);
    snapped = seat !== undefined && controls().snapping;
    if (snapped) press(seat, event);
  });
  on(screen, "click", (event) => {
    const seat = button(event, ".ww-snap") ? controls().seats?.[0] : tappedSeat(event);
    const pointedAt = controls().pointing ? tappedSeat(event, [...controls().zones.keys()]) : undefined;
    if (pointedAt !== undefined) table.model.send({ type: "point", seat: pointedAt });
    const plays = ["flip", "snap"].includes(controls().main);
    // A screen reader's click comes with no pointer event before it.
    if (seat !== undefined && plays && !(snapped && event.detail)) press(seat, event);
    if (button(event, ".ww-skip")) lastPress = -Infinity;
    if (button(event, ".ww-flip, .ww-again") && endsRun(event)) event.stopPropagation();
    const changesGame = button(event, ".ww-again, .ww-skip, .ww-new, .ww-tile");
    if (event.target === canvas() || changesGame || button(event, ".ww-flip")) focus();
    // Flip stays under the pointer, if the cards can be seen.
    if (changesGame || (button(event, ".ww-flip, .ww-pace") && !view.inSight)) screen.scrollIntoView({ block: "nearest" });
  });

  // After a click at a game table, Space is for the cards again, unless what was clicked needs it.
  const giveKeysBack = ({ target, detail }) => {
    const own = controls().seats && target.closest(".warwidget") === root && screen.checkVisibility();
    const playful = screen.contains(target) || target.closest(".ww-pace-row") || controls().racing;
    if (!own || !playful || !detail || target.closest(NEEDS_KEYS) || getSelection().type === "Range") return;
    // At once, as a browser hands over the next key before it runs a timer.
    focus();
    // A label gives its box the focus afterwards.
    const box = target.closest("label")?.control;
    if (box) setTimeout(() => document.activeElement === box && focus());
  };
  // As the click bubbles, so after whatever else it does with the focus.
  root.addEventListener("click", giveKeysBack, { signal });
}
