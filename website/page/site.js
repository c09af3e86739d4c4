// Shows what the address names: the front page, or a table.
import { Python } from "./python.js";
import { keepOffline, laterRelease } from "./releases.js";
import { waiting } from "./waiting.js";

const FRONT = ["", "install"];
const TITLE = document.title;
const [front, room, name, tutorial, carryOn, ownRules] = ["front", "table", "name", "tutorial", "carry-on", "own-rules"].map(
  (id) => document.getElementById(id),
);
const address = () => location.hash.slice(1);

let python;
let visit = new AbortController();
let left = { scroll: 0, tile: null };

function wake() {
  if (!window.warwidgetNeeds && (!python || python.failed)) python = new Python(waiting);
}

// Settles unless the page is being loaded again, which it never is while a table is in view.
function renew(signal) {
  return new Promise(async (resolve) => {
    const outdated = await laterRelease(waiting.renewing);
    if (outdated && !signal.aborted) location.reload();
    else resolve();
  });
}

function keep() {
  keepOffline(() => (document.getElementById("offline").hidden = false));
}

function follow() {
  visit.abort();
  visit = new AbortController();
  const wasPlaying = document.documentElement.classList.contains("playing");
  const playing = !FRONT.includes(address());
  if (playing && !wasPlaying) left = { scroll: scrollY, tile: document.activeElement };
  document.documentElement.classList.toggle("playing", playing);
  if (playing) return enter(visit.signal);
  document.title = TITLE;
  offerToCarryOn();
  renew(visit.signal);
  keep();
  if (address()) return document.getElementById(address()).scrollIntoView();
  if (!wasPlaying) return;
  scrollTo(0, left.scroll);
  left.tile?.focus({ preventScroll: true });
}

async function enter(signal) {
  nameTheRoom();
  wake();
  waiting.show();
  if (!python) return waiting.refuse("This browser is too old", window.warwidgetNeeds);
  // Each entry in the history is a page of its own, to which a reload or Back brings its game.
  const page = history.state?.page ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  history.replaceState({ page }, "");
  let shown = address();
  const moved = (to, title) => {
    // The address can change a moment before the page is told so.
    if (address() !== shown) return;
    history.replaceState({ page }, "", `#${to}`);
    shown = address();
    nameTheRoom(title);
  };
  const [refusal] = await Promise.all([python.open(address(), page, room, moved, signal), renew(signal)]);
  if (signal.aborted) return;
  if (refusal) return waiting.refuse("This link cannot be opened", refusal);
  // A canvas is one pixel wide until Python has drawn on it. A widget that shows none marks itself.
  while (!room.querySelector(".ww-ready") && !(room.querySelector("canvas")?.width > 1)) {
    await new Promise(requestAnimationFrame);
    if (signal.aborted) return;
  }
  waiting.hide();
  room.querySelector("canvas")?.focus({ preventScroll: true });
  keep();
}

// Until Python gives a name, the room has that of its tile.
function nameTheRoom(given) {
  const tile = [...front.querySelectorAll("a.tile")].find(({ hash }) => hash === location.hash.toLowerCase());
  const title = given || tile?.querySelector("b").textContent;
  name.textContent = title ?? "War";
  document.title = title ? `${title} · War` : TITLE;
  tutorial.hidden = address() !== "learn";
}

function offerToCarryOn() {
  let [kept, own] = [[], null];
  try {
    kept = Object.keys(localStorage);
    own = JSON.parse(localStorage.getItem("warwidget.options"))?.options?.own;
  } catch {
    // Storage is blocked or spoilt, which a table reports.
  }
  ownRules.hidden = !own;
  ownRules.querySelector("a").hash = own?.text ?? "play";
  ownRules.querySelector("b").textContent = own?.name ?? "War";
  const unfinished = kept.some((key) => key.startsWith("warwidget.game."));
  carryOn.textContent = unfinished ? "Back to your game" : "Back to your table";
  carryOn.hidden = !unfinished && !kept.includes("warwidget.options");
}

// Python starts as soon as a game looks likely, which shortens the wait after the click.
for (const type of ["pointerover", "focusin"]) {
  front.addEventListener(type, ({ target }) => target.closest("a[href^='#']") && wake());
}
// The drawers are under a table that fills the window.
document.getElementById("shortcuts").addEventListener("click", ({ target }) => {
  const toggle = room.querySelector(`.ww-drawer-${target.dataset.drawer}`);
  if (!toggle) return;
  if (!toggle.matches(".mod-active")) toggle.click();
  toggle.focus();
});
const source = document.querySelector("#install a");
source.textContent = source.href;
addEventListener("hashchange", follow);
window.warwidgetGuard.arrived();
follow();
