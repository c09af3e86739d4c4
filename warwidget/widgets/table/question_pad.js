// The keypad, the choice of winners and the working. The kernel marks every answer.
const SIGN_NAMES = { "−": "Minus", "/": "Over", ".": "Point", "⌫": "Delete" };
const ICONS = {
  check: "M4 13l5 5L20 6",
  next: "M4 12h15M13 5l7 7-7 7",
  rub: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
  war: "M3 3l15 15M14 20l6-6M18 18l3 3M21 3L6 18M10 20l-6-6M6 18l-3 3",
};
// The press that gave the second answer must not also put the working away.
const LOOK_MS = 600;

function make(tag, parent, properties = {}, label = "") {
  const made = parent.appendChild(Object.assign(document.createElement(tag), properties));
  if (label) made.setAttribute("aria-label", label);
  return made;
}

function icon(parent, name) {
  const picture = `<svg class="ww-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  parent.insertAdjacentHTML("beforeend", picture);
  return parent;
}

// Each of these draws one kind of thing, and returns what takes the focus and what hears keys.

function keypad(el, shown, send) {
  const form = make("form", el, { className: "ww-keypad" });
  const line = make("div", form, { className: "ww-sum" });
  const asked = make("div", line);
  if (shown.who) make("b", asked, { className: "ww-who", textContent: shown.who });
  const sum = make("span", asked, { textContent: shown.sum });
  if (shown.wanted) make("small", sum, { textContent: shown.wanted });
  const box = make("input", line, { inputMode: "none", autocomplete: "off", maxLength: shown.longest });
  box.setAttribute("aria-label", shown.words);
  box.placeholder = shown.stage === "again" ? shown.tried : "?";
  if (shown.stage === "right") Object.assign(box, { value: shown.tried, readOnly: true });
  const type = (key) => {
    box.focus({ preventScroll: true });
    if (box.readOnly) return;
    box.value = key === "⌫" ? box.value.slice(0, -1) : (box.value + key).slice(0, shown.longest);
  };
  const keys = make("div", form, { className: "ww-pad-keys" });
  keys.dataset.signs = shown.signs.length;
  for (const key of [..."1234567890", ...shown.signs, "⌫"]) {
    const kind = key === "⌫" ? "ww-rub" : SIGN_NAMES[key] ? "ww-sign" : "";
    // Whoever uses Tab has a keyboard to type on.
    const button = make("button", keys, { type: "button", tabIndex: -1, className: `ww-key ${kind}` }, SIGN_NAMES[key]);
    if (key === "⌫") icon(button, "rub");
    else button.textContent = key;
    button.addEventListener("click", () => type(key));
  }
  icon(make("button", form, { className: "ww-go" }, "Check"), "check");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    box.focus({ preventScroll: true });
    if (box.readOnly || !box.value.trim()) return;
    send(box.value);
    // So that a second press is not a second try.
    box.value = "";
  });
  const hear = ({ key, target }) => {
    if (target.matches("button") && ["Enter", " "].includes(key)) return false;
    if (key === "Enter") form.requestSubmit();
    else if (target === box) return false;
    else if (key === "Backspace" || /^[-\d/.,]$/.test(key)) type(key === "Backspace" ? "⌫" : key);
    else return false;
    return true;
  };
  return { first: box, hear };
}

function winners(el, shown, send) {
  const group = make("div", el, { className: "ww-winners", tabIndex: -1 }, shown.words);
  group.setAttribute("role", "group");
  group.classList.toggle("ww-many", shown.choices.length > 3);
  group.classList.toggle("ww-crowd", shown.choices.length > 5);
  if (shown.who) make("b", group, { className: "ww-who", textContent: `Your turn, ${shown.who}` });
  const buttons = shown.choices.map((choice) => {
    const label = choice.said ? `${choice.name}: ${choice.said}` : choice.name;
    const button = make("button", group, { onclick: () => send(choice.value) }, label);
    button.style.setProperty("--ww-seat", choice.colour);
    button.setAttribute("aria-keyshortcuts", choice.key);
    const face = make("span", button, { className: "ww-face", textContent: choice.sum });
    for (const { rank, suit, red, worth } of choice.cards) {
      const card = make("span", face, { className: `ww-asked-card${red ? " ww-red" : ""}` });
      make("span", card, { textContent: rank });
      make("span", card, { textContent: suit });
      if (worth) make("small", card, { textContent: worth });
    }
    if (choice.known) make("small", face, { textContent: choice.known });
    if (!choice.said) icon(face, "war");
    // A name that is cut keeps its number, which is what tells Computer 2 from Computer 3.
    const name = make("span", button, { className: "ww-name" });
    for (const part of choice.name.split(/(?= \d$)/)) make("span", name, { textContent: part });
    make("kbd", button, { textContent: choice.key });
    if (choice.value === shown.chosen) {
      button.classList.add(shown.stage === "right" ? "ww-right" : "ww-tried");
      button.disabled = shown.stage !== "right";
    }
    return button;
  });
  const hear = ({ key, target }) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[key];
    const open = buttons.filter((button) => !button.disabled);
    const chosen = shown.choices.findIndex((choice) => choice.key === key.toUpperCase());
    if (step) open.at(((open.includes(target) ? open.indexOf(target) : -(step > 0)) + step) % open.length).focus();
    else if (chosen >= 0) buttons[chosen].click();
    else if (key === "Enter" && buttons.includes(target)) target.click();
    // Space, left over from flipping, would scroll the page.
    else return key === " " && !buttons.includes(target);
    return true;
  };
  return { first: group, hear };
}

function working(el, shown, send) {
  const box = make("div", el, { className: "ww-working" });
  make("div", box, { className: "ww-diagram", innerHTML: shown.picture });
  const next = icon(make("button", box, { className: "ww-go", textContent: "Next" }), "next");
  next.setAttribute("aria-description", shown.words);
  const since = performance.now();
  next.addEventListener("click", () => performance.now() - since > LOOK_MS && send(null));
  const hear = ({ key, repeat }) => {
    if (!["Enter", " "].includes(key)) return false;
    if (!repeat) next.click();
    return true;
  };
  return { first: next, hear };
}

function render({ model, el, signal }) {
  el.classList.add("ww-pad");
  let drawn = null;
  const draw = () => {
    const shown = model.get("shown");
    const screen = el.closest(".ww-screen");
    const focused = document.activeElement;
    const hasKeys = screen?.contains(focused) || (screen && focused === screen.closest(".warwidget"));
    const hadKeys = el.contains(focused);
    el.replaceChildren();
    el.dataset.stage = shown.stage ?? "";
    el.style.setProperty("--ww-seat", shown.colour ?? "");
    drawn = { score: keypad, winner: winners, working }[shown.kind]?.(el, shown, (value) => model.send({ value }));
    if (drawn ? hasKeys : hadKeys) (drawn?.first ?? screen.querySelector("canvas")).focus({ preventScroll: true });
  };
  const hear = (event) => {
    const { target } = event;
    const screen = el.closest(".ww-screen");
    if (!drawn || !screen || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.shiftKey && event.key === "Enter") return;
    const own = el.contains(target) || [screen.querySelector("canvas"), el.closest(".warwidget")].includes(target);
    if (own && drawn.hear(event)) event.preventDefault();
  };
  window.addEventListener("keydown", hear, { capture: true, signal });
  model.on("change:shown", draw);
  draw();
}
export default { render };
