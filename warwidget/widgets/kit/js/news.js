// What a press causes is in view. From a press in a widget until the user turns away, whatever
// news appears in it is scrolled to, or else repeated at the edge of the view.
const PLACES = ".ww-annex-title, .ww-drawer.mod-active, .ww-link";
const NEWS = `${PLACES}, .ww-news, .ww-error, .ww-pad > *`;
const MOVING_KEYS = /^(Tab|Page|Arrow|Home|End)/;
const FIELDS = "select, input, textarea";

// The top and bottom of what can be seen of the page around an element.
function viewAround(element) {
  const clips = ancestors(element.parentElement)
    .filter((box) => box !== document.body && box.parentElement && getComputedStyle(box).overflowY !== "visible")
    .filter((box) => box.scrollHeight > box.clientHeight + 1)
    .map((box) => box.getBoundingClientRect());
  return {
    top: Math.max(0, ...clips.map((box) => box.top)),
    bottom: Math.min(document.documentElement.clientHeight, ...clips.map((box) => box.bottom)),
  };
}

function inView(element) {
  const [box, view] = [element.getBoundingClientRect(), viewAround(element)];
  return box.top >= view.top - 1 && box.bottom <= view.bottom + 1;
}

function fitTogether(...elements) {
  const [boxes, view] = [elements.map((each) => each.getBoundingClientRect()), viewAround(elements[0])];
  return Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top)) <= view.bottom - view.top;
}

// Its words are not the page's text, so that a screen reader does not meet them twice.
function echo(root, notice, inUse) {
  const made = Object.assign(document.createElement("div"), { className: "ww-echo", ariaHidden: true });
  made.dataset.words = notice.textContent;
  const holder = root.querySelector(".ww-full") ?? root;
  holder.append(made);
  const view = viewAround(inUse);
  const low = inUse.getBoundingClientRect().top > (view.top + view.bottom) / 2;
  const top = low ? view.top + 8 : view.bottom - made.offsetHeight - 8;
  const frame = holder.getBoundingClientRect();
  made.style.top = `${Math.min(Math.max(top - frame.top, 0), frame.height - made.offsetHeight)}px`;
  return made;
}

function showNews(root, on, signal) {
  const current = () => [...root.querySelectorAll(NEWS)].filter(usable);
  // What opened each annex, and what each control last led to: said again, that is news again.
  const [openers, answers] = [new WeakMap(), new WeakMap()];
  let [pressed, old, echoed, due] = [null, new Set(), null, 0];

  const showPlace = (place) => {
    const annex = place.matches(".ww-annex-title") && place.closest(".ww-annex");
    // A drawer's button has a scroll margin, which brings in the top of its panel.
    if (!annex) return place.scrollIntoView({ block: "nearest" });
    openers.set(annex, pressed);
    annex.scrollIntoView({ block: "start" });
    const screen = [...annex.querySelectorAll(".ww-screen")].find(usable);
    if (screen?.matches(".ww-short")) screen.scrollIntoView({ block: "nearest" });
    focus(screen?.querySelector("canvas"));
  };

  const look = () => {
    echoed?.remove();
    if (!pressed) return;
    const fresh = current().filter((news) => !old.has(news));
    const place = fresh.find((news) => news.matches(PLACES));
    const notice = fresh.findLast((news) => !news.matches(PLACES));
    if (place) showPlace(place);
    if (!notice) return;
    answers.set(pressed, notice);
    // What was just opened, a field in use and a table in full screen all stay where they are.
    const full = root.querySelector(".ww-full");
    const covered = full && !full.contains(notice);
    const kept = covered ? full : (place ?? (pressed.matches(FIELDS) && usable(pressed) ? pressed : null));
    if (!kept) notice.closest(".ww-screen")?.scrollIntoView({ block: "nearest" });
    if (!kept || (!place && !covered && fitTogether(kept, notice))) notice.scrollIntoView({ block: "nearest" });
    else if (covered || !inView(notice)) echoed = echo(root, notice, kept);
  };

  // Only when there is other news, or the widget has changed size: nothing is held in place.
  let state = [];
  const check = () => {
    const now = [root.offsetHeight, ...current()];
    if (now.length !== state.length || now.some((each, index) => each !== state[index])) look();
    state = now;
  };
  const soon = () => {
    cancelAnimationFrame(due);
    if (pressed) due = requestAnimationFrame(check);
  };
  const attend = (target) => {
    [pressed, old] = [target, new Set(target ? current() : [])];
    echoed?.remove();
    if (old.delete(answers.get(target))) state = [];
    soon();
  };

  for (const type of ["click", "input", "change"]) on(root, type, ({ target }) => attend(target));
  on(root, "keydown", ({ key, target }) => attend(MOVING_KEYS.test(key) ? null : target));
  for (const type of ["wheel", "touchmove", "mousedown"]) on(window, type, () => attend(null));
  on(window, "focusin", ({ target }) => target.contains(root) || root.contains(target) || attend(null));
  // A table that is called into view outranks the annex or drawer that was opened before.
  on(root, "ww-summoned", () => root.querySelectorAll(PLACES).forEach((place) => old.add(place)));
  on(root, "click", ({ target }) => {
    const opener = openers.get(target.closest(".ww-annex-close")?.closest(".ww-annex"));
    focus(opener);
    opener?.scrollIntoView({ block: "nearest" });
  });
  const [changes, growth] = [new MutationObserver(soon), new ResizeObserver(soon)];
  changes.observe(root, { subtree: true, childList: true, attributeFilter: ["class"] });
  growth.observe(root);
  signal.addEventListener("abort", () => [changes, growth].forEach((each) => each.disconnect()));
}
