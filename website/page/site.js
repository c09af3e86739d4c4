// Shows what the address names: the front page, or a table.
import { Python } from "./python.js";
import { waiting } from "./waiting.js";

const FRONT = ["", "install"];
const TITLE = document.title;
const [front, room, name, tutorial, carryOn] = ["front", "table", "name", "tutorial", "carry-on"].map((id) =>
  document.getElementById(id),
);
const address = () => location.hash.slice(1);

let python;
let visit = new AbortController();
let left = { scroll: 0, tile: null };

function wake() {
  python ??= window.warwidgetNeeds ? null : new Python(waiting);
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
  if (address()) return document.getElementById(address()).scrollIntoView();
  if (!wasPlaying) return;
  scrollTo(0, left.scroll);
  left.tile?.focus({ preventScroll: true });
}

async function enter(signal) {
  nameTheRoom();
  waiting.show();
  wake();
  if (!python) return waiting.refuse("This browser is too old", window.warwidgetNeeds);
  const moved = (to) => {
    history.replaceState(null, "", `#${to}`);
    nameTheRoom();
  };
  const refusal = await python.open(address(), room, moved, signal);
  if (refusal) return waiting.refuse("This link cannot be opened", refusal);
  // A canvas is one pixel wide until Python has drawn on it.
  while (!(room.querySelector("canvas")?.width > 1)) {
    await new Promise(requestAnimationFrame);
    if (signal.aborted) return;
  }
  waiting.hide();
  room.querySelector("canvas").focus({ preventScroll: true });
}

function nameTheRoom() {
  const tile = [...front.querySelectorAll("a.tile")].find(({ hash }) => hash === location.hash.toLowerCase());
  const shared = { wargame: "A shared game", warrules: "Your own rules" }[address().match(/^war[a-z]+/)];
  name.textContent = tile?.querySelector("b").textContent ?? shared ?? "War";
  document.title = tile || shared ? `${name.textContent} · War` : TITLE;
  tutorial.hidden = address() !== "learn";
}

function offerToCarryOn() {
  let kept = [];
  try {
    kept = Object.keys(localStorage);
  } catch {
    // Storage is blocked, which a table reports.
  }
  const unfinished = kept.some((key) => key.startsWith("warwidget.game."));
  carryOn.textContent = unfinished ? "Back to your game" : "Back to your table";
  carryOn.hidden = !unfinished && !kept.includes("warwidget.options");
}

// Python starts as soon as a game looks likely, which shortens the wait after the click.
for (const type of ["pointerover", "focusin"]) {
  front.addEventListener(type, ({ target }) => target.closest("a[href^='#']") && wake());
}
const wheel = document.querySelector("#install a");
wheel.textContent = wheel.href;
addEventListener("hashchange", follow);
follow();
