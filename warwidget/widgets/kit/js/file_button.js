// A button that asks for files. Of each, only one byte more than the limit is read and sent.
function render({ model, el, signal }) {
  el.innerHTML = `<button class="jupyter-button"></button><input type="file" hidden>`;
  const [button, input] = el.children;
  button.textContent = model.get("label");
  Object.assign(input, { accept: model.get("accept"), multiple: model.get("many") });
  const send = async (files) => {
    // A folder is dropped as a file that cannot be read.
    const read = (file) => file.slice(0, model.get("most_bytes") + 1).arrayBuffer().catch(() => new ArrayBuffer());
    if (files.length) model.send(files.map(({ name }) => name), undefined, await Promise.all(files.map(read)));
  };
  button.addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    await send([...input.files]);
    input.value = "";
  });
  if (!model.get("many")) return;
  const follow = (event) => {
    const root = el.closest(".warwidget");
    const over = event.type !== "dragleave" && root?.contains(event.target) && event.dataTransfer.types.includes("Files");
    root?.classList.toggle("ww-dropping", Boolean(over) && event.type === "dragover");
    if (!over) return;
    // Or JupyterLab would take the files, or the browser open one in place of the page.
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") send([...event.dataTransfer.files]);
  };
  for (const type of ["dragover", "dragleave", "drop"]) addEventListener(type, follow, { capture: true, signal });
}
export default { render };
