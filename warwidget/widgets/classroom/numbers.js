// A row of numbers to tick.
function render({ model, el }) {
  el.classList.add("ww-numbers");
  const boxes = Array.from({ length: model.get("highest") }, (_, n) => `<label><input type="checkbox" value="${n + 1}">${n + 1}</label>`);
  el.innerHTML = `<fieldset><legend></legend>${boxes.join("")}</fieldset>`;
  const write = () => {
    el.querySelector("legend").textContent = model.get("label");
    for (const box of el.querySelectorAll("input")) box.checked = model.get("value").includes(+box.value);
  };
  el.addEventListener("change", () => {
    model.set("value", [...el.querySelectorAll(":checked")].map((box) => +box.value));
    model.save_changes();
  });
  for (const trait of ["label", "value"]) model.on(`change:${trait}`, write);
  write();
}
export default { render };
