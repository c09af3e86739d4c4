// A button that asks for a file. Only one byte more than the limit is read and sent.
function render({ model, el }) {
  el.innerHTML = `<button class="jupyter-button"></button><input type="file" hidden>`;
  const [button, input] = el.children;
  button.textContent = model.get("label");
  input.accept = model.get("accept");
  button.addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const [file] = input.files;
    if (file) model.send({}, undefined, [await file.slice(0, model.get("most_bytes") + 1).arrayBuffer()]);
    input.value = "";
  });
}
export default { render };
