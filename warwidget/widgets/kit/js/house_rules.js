// House rules as sentences with blanks. The kernel says what they are, and hears each press.
function make(tag, parent, properties = {}, attributes = {}) {
  const made = parent.appendChild(Object.assign(document.createElement(tag), properties));
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

function button(parent, key, textContent, onclick, attributes = {}) {
  const properties = { className: "jupyter-button", textContent, onclick };
  return make("button", parent, properties, { "data-key": key, ...attributes });
}

function drawBlank(parent, key, { label, several, choices, chosen }, choose) {
  if (several) {
    const chips = make("span", parent, { className: "ww-chips" }, { role: "group", "aria-label": label });
    for (const [value, name] of choices) {
      button(chips, `${key} ${value}`, name, () => choose(value), { "aria-pressed": chosen.includes(value) });
    }
    return;
  }
  const onchange = ({ target }) => choose(target.value);
  const menu = make("select", parent, { onchange }, { "aria-label": label, "data-key": key });
  for (const [value, name] of choices) menu.add(new Option(name, value, false, value === chosen[0]));
}

const spoken = (part) =>
  part.choices?.filter(([value]) => part.chosen.includes(value)).map(([, name]) => name).join(" ") ?? part;

function drawLine(list, { number, words, idle, needs_jokers }, send) {
  const said = words.map(spoken).join(" ");
  const line = make("li", list, {}, { "aria-label": said });
  const sentence = make("p", line, { className: "ww-sentence" });
  // A blank stays on a line with the words before it.
  let phrase = null;
  let blanks = 0;
  for (const part of words) {
    if (part.choices) {
      const blank = blanks++;
      const choose = (choice) => send({ line: number, blank, choice });
      drawBlank((!part.several && phrase) || sentence, `${number} ${blank}`, part, choose);
      phrase = null;
    } else phrase = make("span", sentence, { textContent: part });
  }
  button(line, `${number} remove`, "✕", () => send({ remove: number }), { "aria-label": `Remove: ${said}` });
  if (!idle) return;
  const hint = make("p", line, { className: "ww-idle", textContent: idle });
  if (needs_jokers) button(hint, `${number} jokers`, "Add two jokers", () => send({ jokers: true }));
}

function render({ model, el }) {
  el.classList.add("ww-house-rules");
  const send = (message) => model.send(message);
  const list = make("ul", el, {}, { "aria-label": "House rules" });
  const note = make("div", el, { className: "ww-note" });
  const add = button(el, "add", "Add a house rule", () => offer(offers.hidden));
  const offers = make("div", el, { className: "ww-offers ww-news" }, { role: "group", "aria-label": "House rules to add" });
  add.classList.add("ww-add");
  function offer(open) {
    offers.hidden = !open;
    add.setAttribute("aria-expanded", open);
  }
  let adding = false;
  const draw = () => {
    const sheet = model.get("sheet");
    const held = el.contains(document.activeElement) && document.activeElement.dataset.key;
    for (const part of [list, note, offers]) part.replaceChildren();
    for (const line of sheet.lines) drawLine(list, line, send);
    for (const [option, example] of sheet.offers) {
      button(offers, option, example, () => {
        adding = true;
        add.focus({ preventScroll: true });
        offer(false);
        send({ add: option });
      });
    }
    const refusal = sheet.refusal && make("p", note, { className: "ww-error", textContent: sheet.refusal.why }, { role: "alert" });
    if (!held) return;
    const fresh = adding && !refusal && list.lastChild?.querySelector("select, button");
    const next = fresh || el.querySelector(`[data-key="${held}"]`) || add;
    adding = false;
    next.focus({ preventScroll: true });
  };
  model.on("change:sheet", draw);
  offer(false);
  draw();
}
export default { render };
