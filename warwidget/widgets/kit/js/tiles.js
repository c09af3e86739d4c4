// Named tiles in groups. The kernel says which is chosen.
function render({ model, el }) {
  const make = (tag, parent, properties) =>
    parent.appendChild(Object.assign(document.createElement(tag), properties));
  el.classList.add("ww-tile-groups");
  // A tile that stays is not made again, and so keeps the focus.
  const [groups, tiles] = [new Map(), new Map()];
  const makeGroup = (heading) => {
    const group = make("div", el, { className: "ww-tile-group" });
    group.setAttribute("role", "group");
    group.setAttribute("aria-label", heading || model.get("label"));
    if (heading) make("p", group, { textContent: heading });
    return group;
  };
  const draw = () => {
    const gone = new Map(tiles);
    for (const [heading, members] of model.get("groups")) {
      if (!groups.has(heading)) groups.set(heading, makeGroup(heading));
      for (const [name, title, line] of members) {
        if (!gone.delete(name)) {
          tiles.set(name, make("button", groups.get(heading), { className: "ww-tile", onclick: () => model.send(name) }));
          for (const tag of ["b", "span"]) make(tag, tiles.get(name));
        }
        const tile = tiles.get(name);
        [tile.title, tile.firstChild.textContent, tile.lastChild.textContent] = [`${title}. ${line}`, title, line];
        tile.setAttribute("aria-label", title);
        tile.setAttribute("aria-pressed", name === model.get("chosen"));
      }
    }
    for (const [name, tile] of gone) tiles.delete(name) && tile.remove();
    // Where a row of them scrolls sideways, the chosen one is in view.
    const chosen = tiles.get(model.get("chosen"));
    const row = chosen?.parentElement;
    row?.scrollBy(chosen.getBoundingClientRect().right - row.getBoundingClientRect().right, 0);
  };
  model.on("change:groups", draw);
  model.on("change:chosen", draw);
  draw();
  // A row cannot be scrolled until it is in the page.
  const seen = new IntersectionObserver(draw);
  seen.observe(el);
  return () => seen.disconnect();
}
export default { render };
