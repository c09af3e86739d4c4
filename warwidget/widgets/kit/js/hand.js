// The buttons over a hand. The canvas draws the cards, and the kernel says where they are.
const DOUBLE_TAP_MS = 350;
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function render({ model, el, signal }) {
  el.classList.add("ww-hand");
  const canvas = () => el.closest(".ww-stage")?.querySelector("canvas");
  const buttons = () => [...el.children];
  let pressedAt = -Infinity;

  const press = (place, event) => {
    const chosen = model.get("buttons")[place];
    if (!chosen || !model.get("live") || event.timeStamp - pressedAt < DOUBLE_TAP_MS) return;
    pressedAt = event.timeStamp;
    model.send({ type: "reply", value: chosen.value });
  };

  const dress = (button, { name, words, worth, ties, box, angle, pivot }, place) => {
    const [left, top, width, height] = box.map((share) => `${share * 100}%`);
    const turned = { rotate: `${angle ?? 0}rad`, transformOrigin: `${(pivot ?? 0) * 100}% 50%` };
    Object.assign(button.style, { left, top, width, height, ...turned });
    button.className = words ? "ww-uncover" : "ww-held";
    button.ariaLabel = name;
    button.ariaDisabled = !model.get("live");
    button.ariaKeyShortcuts = words ? "Space" : place + 1;
    const part = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
    const note = [worth, ties && "TIE"].filter(Boolean).join(" ");
    button.replaceChildren(...(words ? [part("span", words)] : [part("small", note), part("kbd", place + 1)]));
  };

  const draw = () => {
    const shown = model.get("buttons");
    if (buttons().slice(shown.length).includes(document.activeElement)) {
      (buttons()[shown.length - 1] ?? canvas())?.focus({ preventScroll: true });
    }
    for (const spare of buttons().slice(shown.length)) spare.remove();
    while (el.children.length < shown.length) {
      const place = el.children.length;
      el.appendChild(document.createElement("button")).onclick = (event) => press(place, event);
    }
    shown.forEach((each, place) => dress(el.children[place], each, place));
    el.role = shown.length ? "group" : null;
    el.ariaLabel = shown.length ? "Your hand" : null;
  };

  const hear = (event) => {
    const { key, target } = event;
    const own = el.contains(target) || [canvas(), el.closest(".warwidget")].includes(target);
    if (!own || !el.children.length || !el.offsetWidth) return;
    if (event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && key === "Enter")) return;
    const [place, count] = [buttons().indexOf(target), el.children.length];
    const covered = el.firstChild.matches(".ww-uncover");
    if (key in STEPS) {
      const from = place < 0 ? -(STEPS[key] > 0) : place;
      buttons().at((from + STEPS[key]) % count).focus({ preventScroll: true });
    } else if (/^[1-9]$/.test(key) && !covered) {
      if (!event.repeat) press(key - 1, event);
    } else if ([" ", "Enter"].includes(key) && (place >= 0 || model.get("live"))) {
      if (place < 0 && !covered) el.firstChild.focus({ preventScroll: true });
      else if (!event.repeat) press(Math.max(place, 0), event);
    } else return;
    event.preventDefault();
  };

  window.addEventListener("keydown", hear, { capture: true, signal });
  model.on("change:buttons", draw);
  model.on("change:live", draw);
  draw();
}
export default { render };
