// What covers the table until it is live: how far the loading has come, or why it has stopped.
const STALLED_MS = 20000;
const [cover, doing, detail, waysOn, again, table] = ["waiting", "doing", "detail", "ways-on", "again", "table"].map(
  (id) => document.getElementById(id),
);
const bar = cover.querySelector("progress");

let now = { title: "Fetching the game", text: "" };
let refused = null;
let stall;

function draw() {
  const { title, text, share, failed, stalled, final } = refused ?? now;
  // A screen reader would read the same words out again.
  if (doing.textContent !== title) doing.textContent = title;
  if (detail.textContent !== text) detail.textContent = text;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
  bar.hidden = Boolean(failed);
  waysOn.hidden = !failed && !stalled;
  again.hidden = Boolean(final);
  if (failed && cover.checkVisibility()) waysOn.querySelector(":not([hidden])").focus();
}

function report(state) {
  clearTimeout(stall);
  now = state;
  draw();
  const text = "Nothing has come for a while. Is your connection working?";
  if (!now.failed && !now.stalled) stall = setTimeout(() => report({ ...state, text, stalled: true }), STALLED_MS);
}

again.addEventListener("click", () => location.reload());

export const waiting = {
  fetching: (share) => report({ title: "Fetching the game", text: "Your browser keeps it for next time.", share }),
  starting: () => report({ title: "Starting the game", text: "The first time, this takes a few seconds." }),
  dealing: () => report({ title: "Shuffling the cards", text: "" }),
  renewing: () => now.failed || report({ title: "Fetching the new version", text: "Your saved games are kept." }),
  fail(why) {
    window.warwidgetGuard.renewIfOutdated();
    const text = `${why} Your saved games are safe.`;
    report({ title: "The game could not be loaded", text, failed: true });
    this.show();
  },
  refuse(title, text, mayPass = false) {
    refused = { title, text, failed: true, final: !mayPass };
    draw();
  },
  show() {
    [refused, cover.hidden, table.inert] = [null, false, true];
    report(now.stalled ? { ...now, text: "", stalled: false } : now);
  },
  hide() {
    [cover.hidden, table.inert] = [true, false];
    this.dealing();
    clearTimeout(stall);
  },
};
