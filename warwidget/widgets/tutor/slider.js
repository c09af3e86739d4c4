// The tutor's slider, with its readout.
function render({ model, el }) {
  el.innerHTML = `<input type="range" min="0" aria-label="Step"><span></span>`;
  const [input, readout] = el.children;
  const write = () => {
    [input.max, input.value] = [model.get("last"), model.get("value")];
    const [step, last] = [input.value, input.max].map((n) => Number(n).toLocaleString("en"));
    readout.textContent = `Step ${step} of ${last}`;
    readout.style.minWidth = `${2 * last.length + 7}ch`;
  };
  input.addEventListener("input", () => {
    model.set("value", input.valueAsNumber);
    model.save_changes();
  });
  model.on("change:value", write);
  model.on("change:last", write);
  write();
}
export default { render };
