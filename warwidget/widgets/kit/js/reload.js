// After a reload, ipywidgets polls for each output's model for two seconds. If the page is busy
// when the model arrives, it gives up for good with "model not found". Such outputs are redrawn.
const VIEW = "application/vnd.jupyter.widget-view+json";
const POLLING_MS = 2500;

function mendLostOutputs(manager) {
  if (!manager.context || manager.warwidgetMends) return;
  manager.warwidgetMends = true;
  const unseen = async ({ data }) => {
    const id = data?.[VIEW]?.model_id;
    return manager.has_model(id) && !Object.keys((await manager.get_model(id)).views).length;
  };
  setTimeout(async () => {
    const outputs = [...document.querySelectorAll(".jp-OutputArea-output")];
    if (!outputs.some((output) => output.textContent.endsWith("model not found"))) return;
    for (const cell of manager.context?.model.cells ?? []) {
      const saved = cell.outputs?.toJSON() ?? [];
      if ((await Promise.all(saved.map(unseen))).includes(true)) cell.outputs.fromJSON(saved);
    }
  }, POLLING_MS);
}
