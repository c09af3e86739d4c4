// Read-only text, and a button that copies it.
function render({ model, el }) {
  el.classList.add("ww-copy");
  el.innerHTML = `<label><b></b><textarea readonly rows="3" spellcheck="false"></textarea></label>
    <button class="jupyter-button"></button><span aria-live="polite"></span>`;
  const [name, box, button, said] = el.querySelectorAll("b, textarea, button, span");
  const write = () => {
    [name.textContent, button.textContent, box.value] = ["label", "action", "text"].map((n) => model.get(n));
    button.disabled = !box.value;
    said.textContent = "";
  };
  box.addEventListener("focus", () => box.select());
  button.addEventListener("click", () => {
    box.focus();
    // Unlike navigator.clipboard, this works over plain HTTP, as on a school's network.
    said.textContent = document.execCommand("copy") ? "Copied." : "Press Ctrl+C to copy it.";
  });
  for (const trait of ["label", "action", "text"]) model.on(`change:${trait}`, write);
  write();
}
export default { render };
