// A labelled box and its button.
function render({ model, el }) {
  el.classList.add("ww-entry");
  el.innerHTML = `<form><label><b></b><input type="text" autocomplete="off" enterkeyhint="go"></label>
    <button class="jupyter-button"></button></form>`;
  const [form, label, box, button] = el.querySelectorAll("form, b, input, button");
  const write = () => {
    [label.textContent, button.textContent] = [model.get("label"), model.get("action")];
    button.classList.toggle("ww-primary", model.get("main"));
  };
  const fill = () => (box.value = model.get("text"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    model.send([...box.value].slice(0, model.get("longest") + 1).join(""));
  });
  for (const trait of ["label", "action", "main"]) model.on(`change:${trait}`, write);
  for (const event of ["change:text", "msg:custom"]) model.on(event, fill);
  write();
  fill();
}
export default { render };
