// After a reload, ipywidgets polls for each output's model for two seconds. If the page is busy
// when the model arrives, it gives up for good with "model not found". Such outputs are redrawn.
const VIEW = "application/vnd.jupyter.widget-view+json";
const POLLING_MS = 2500;

function mendLostOutputs(manager) {
  if (!manager.context || manager.warwidgetMends) return;
  manager.warwidgetMends = true;
  setTimeout(async () => {
    const outputs = [...document.querySelectorAll(".jp-OutputArea-output")];
    if (!outputs.some((output) => output.textContent.endsWith("model not found"))) return;
    const cells = [...(manager.context?.model.cells ?? [])];
    const idsIn = (cell) => (cell.outputs?.toJSON() ?? []).map(({ data }) => data?.[VIEW]?.model_id);
    const ids = cells.flatMap(idsIn);
    // One widget can be shown by several outputs, of which only some were lost.
    const lost = new Set();
    for (const id of ids.filter((id) => manager.has_model(id))) {
      const { views } = await manager.get_model(id);
      if (Object.keys(views).length < ids.filter((other) => other === id).length) lost.add(id);
    }
    for (const cell of cells) {
      if (idsIn(cell).some((id) => lost.has(id))) cell.outputs.fromJSON(cell.outputs.toJSON());
    }
  }, POLLING_MS);
}
