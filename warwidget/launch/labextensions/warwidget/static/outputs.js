// Finds our widgets among a notebook's outputs, and turns those that have died into pictures.
const VIEW = "application/vnd.jupyter.widget-view+json";
// Notebooks that were saved with 0.1.0 have no mark. Nothing is ever added to this.
const UNMARKED = /^(?:(?:War|Lab)\(Rules|<(?:Tutor|SideBySide|Quiz): )/;
const GONE = ["restarting", "autorestarting", "dead"];

export const isOurs = ({ data, metadata }) => metadata.warwidget?.widget === true || UNMARKED.test(data["text/plain"] ?? "");
export const isLive = ({ data, trusted }) => trusted && VIEW in data;

export function ourOutputs(panel) {
  return panel.content.widgets.flatMap((cell) => {
    const all = cell.model.outputs;
    const placed = (_, index) => ({ cell, index, output: all.get(index) });
    return Array.from({ length: all?.length ?? 0 }, placed).filter(({ output }) => isOurs(output));
  });
}

export function retireDeadWidgets(panel) {
  const { context, sessionContext } = panel;
  const modelId = (output) => output.data[VIEW]?.model_id;

  const retire = (isDead) => {
    if (panel.isDisposed) return;
    const { dirty } = context.model;
    for (const { cell, index, output } of ourOutputs(panel)) {
      if (!modelId(output) || !isDead(modelId(output))) continue;
      const still = output.toJSON();
      delete still.data[VIEW];
      cell.model.outputs.set(index, still);
    }
    context.model.dirty = dirty;
  };
  const retireAll = () => retire(() => true);

  const askKernel = async () => {
    await context.ready;
    const kernel = sessionContext.session?.kernel;
    if (!kernel) return retireAll();
    // A widget that is made while the answer is on its way is not in the answer.
    const asked = ourOutputs(panel).map(({ output }) => modelId(output));
    if (!asked.some(Boolean)) return;
    const { content } = await kernel.requestCommInfo({ target_name: "jupyter.widget" });
    retire((id) => asked.includes(id) && !(id in content.comms));
  };

  sessionContext.kernelChanged.connect(askKernel);
  sessionContext.connectionStatusChanged.connect((_, now) => now === "connected" && askKernel());
  sessionContext.statusChanged.connect((_, now) => GONE.includes(now) && retireAll());
  // The only sign of a restart that was asked for in another tab.
  sessionContext.iopubMessage.connect((_, { header }) => {
    if (header.msg_type === "shutdown_reply") retireAll();
  });
}
