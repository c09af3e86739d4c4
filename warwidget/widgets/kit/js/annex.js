// Brings an annex into view as its widget is drawn, and goes back to its opener when it closes.
const SETTLING_MS = 2500;

function render({ model, el }) {
  el.innerHTML = "<p></p>";
  const write = () => (el.firstChild.textContent = model.get("text"));

  const answer = () => {
    const annex = el.closest(".ww-annex");
    const opener = document.activeElement;
    // With several views of a widget, only the one in use moves.
    const here = annex?.parentElement.closest(".warwidget")?.contains(opener);
    if (!model.get("calling") || !annex) return;
    model.set("calling", false);
    model.save_changes();
    if (!here) return;

    const settling = new AbortController();
    const growth = new ResizeObserver(() => {
      annex.scrollIntoView({ block: "start" });
      annex.querySelector("canvas")?.focus({ preventScroll: true });
    });
    growth.observe(annex);
    settling.signal.addEventListener("abort", () => growth.disconnect());
    setTimeout(() => settling.abort(), SETTLING_MS);
    for (const type of ["wheel", "pointerdown", "keydown"]) {
      addEventListener(type, () => settling.abort(), { capture: true, signal: settling.signal });
    }
    annex.querySelector(".ww-annex-close").onclick = () => {
      opener.focus({ preventScroll: true });
      opener.scrollIntoView({ block: "nearest" });
    };
  };

  model.on("change:text", write);
  model.on("change:calling", answer);
  write();
}
export default { render };
