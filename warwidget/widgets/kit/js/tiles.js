// Named tiles in groups. The kernel says which is chosen.
function render({ model, el }) {
  const make = (tag, parent, properties) =>
    parent.appendChild(Object.assign(document.createElement(tag), properties));
  el.classList.add("ww-tile-groups");
  const tiles = new Map();
  for (const [heading, members] of model.get("groups")) {
    const group = make("div", el, { className: "ww-tile-group" });
    group.setAttribute("role", "group");
    group.setAttribute("aria-label", heading || model.get("label"));
    if (heading) make("p", group, { textContent: heading });
    for (const [name, line] of members) {
      const tile = make("button", group, { className: "ww-tile", title: line });
      tile.setAttribute("aria-label", name);
      make("b", tile, { textContent: name });
      make("span", tile, { textContent: line });
      tile.addEventListener("click", () => model.send(name));
      tiles.set(name, tile);
    }
  }
  const mark = () => {
    for (const [name, tile] of tiles) tile.setAttribute("aria-pressed", name === model.get("chosen"));
  };
  model.on("change:chosen", mark);
  mark();
}
export default { render };
