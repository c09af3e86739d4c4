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
}

again.addEventListener("click", () => location.reload());

export const waiting = {
  fetching(share) {
    const title = "Fetching the game";
    report({ title, text: "Step 1 of 3. Your browser keeps it for next time.", share });
    const text = "Nothing has come for a while. Is your connection working?";
    stall = setTimeout(() => report({ title, text, share, stalled: true }), STALLED_MS);
  },
  starting: () => report({ title: "Starting the game", text: "Step 2 of 3. This takes a few seconds." }),
  dealing: () => report({ title: "Shuffling the cards", text: "Step 3 of 3." }),
  renewing: () => report({ title: "Fetching the new version", text: "Your saved games are kept." }),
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
    draw();
  },
  hide() {
    [cover.hidden, table.inert] = [true, false];
  },
};
