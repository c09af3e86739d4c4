// The class's report, which prints alone, on one page.
// What fits inside the margins of both A4 and Letter, turned sideways, in CSS pixels.
const PAGE = { width: 960, height: 690 };
const ALONE = `@page { size: landscape; margin: 10mm; }
  html, body { position: static !important; height: auto !important; min-height: 0 !important; margin: 0 !important;
    overflow: visible !important; background: #fff !important; color-scheme: light !important; }
  body > :not(.ww-paper) { display: none !important; }`;

function render({ model, el, signal }) {
  el.classList.add("ww-report");
  const write = () => (el.innerHTML = model.get("html"));
  let paper = null;
  const root = () => el.closest(".warwidget");
  const layOut = () => {
    // In a notebook, the browser's own Print is for the notebook unless the class is in use.
    const meant = !el.closest(".jp-Notebook") || root().contains(document.activeElement);
    paper?.remove();
    if (!meant || !el.checkVisibility()) return;
    paper = Object.assign(document.createElement("div"), { className: "warwidget ww-paper" });
    paper.innerHTML = `<style media="print">${ALONE}</style><div class="ww-report">${model.get("html")}</div>`;
    document.body.append(paper);
    paper.style.zoom = Math.min(1, PAGE.width / paper.offsetWidth, PAGE.height / paper.offsetHeight);
    // Writing does not shrink quite in step with its box.
    const { width, height } = paper.getBoundingClientRect();
    paper.style.zoom *= Math.min(1, PAGE.width / width, PAGE.height / height);
  };
  window.addEventListener("beforeprint", layOut, { signal });
  window.addEventListener("afterprint", () => paper?.remove(), { signal });
  // Here, and not by way of the kernel: Safari prints only in answer to a press.
  const pressed = ({ target }) => {
    const button = target.closest(".ww-print");
    if (!button || !root()?.contains(button)) return;
    button.focus();
    window.print();
  };
  window.addEventListener("click", pressed, { signal, capture: true });
  model.on("change:html", write);
  write();
}
export default { render };
