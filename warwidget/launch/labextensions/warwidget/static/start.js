// The Start button on a widget's still picture, and what a click on it does.
import { isLive, isOurs, ourOutputs } from "./outputs.js";

const BUTTON = `<button class="ww-start" aria-label="Start" aria-description="Runs this notebook’s code">
  <b>Start</b><small>Runs this notebook’s code</small></button>`;
const STILLS = ["image/png", "text/plain"];

export function offerStart(app, panel, keyboard) {
  const { rendermime } = panel.content;
  for (const type of STILLS) {
    const stock = rendermime.getFactory(type);
    const createRenderer = (options) => {
      const renderer = stock.createRenderer(options);
      const { node } = renderer;
      const draw = renderer.renderModel.bind(renderer);
      let shown;
      const addButton = () => {
        if (!node.matches(".ww-still") || node.querySelector(".ww-start")) return;
        node.insertAdjacentHTML("afterbegin", BUTTON);
        node.firstChild.onclick = () => start(app, panel, keyboard, shown);
      };
      // JupyterLab may write text later, when it has time, and over the button.
      const rewriting = new MutationObserver(addButton);
      renderer.renderModel = async (output) => {
        await draw((shown = output));
        if (node.classList.toggle("ww-still", isOurs(output))) rewriting.observe(node, { childList: true });
        addButton();
      };
      return renderer;
    };
    rendermime.addFactory({ ...stock, mimeTypes: [type], createRenderer }, rendermime.getRank(type));
  }
}

async function start(app, panel, keyboard, clicked) {
  const { cell } = ourOutputs(panel).find(({ output }) => output === clicked);
  if (cell.hasClass("ww-starting")) return;
  cell.addClass("ww-starting");
  cell.node.focus({ preventScroll: true });
  keyboard.welcome(cell);
  const restore = keepStills(panel);
  try {
    await haveKernel(panel.sessionContext);
    await runStills(app, panel);
  } finally {
    cell.removeClass("ww-starting");
    restore();
  }
  if (!ourOutputs(panel).some((found) => found.cell === cell && isLive(found.output))) {
    keyboard.release();
    panel.node.querySelector("[data-mime-type$=stderr]")?.scrollIntoView({ block: "nearest" });
  }
}

// A run that fails leaves the cells after it empty, with no button to try again.
function keepStills(panel) {
  const stills = ourOutputs(panel).map(({ cell, output }) => {
    // Running a cell makes it trusted, so only what is harmless goes back in.
    const kept = Object.entries(output.data).filter(([type]) => STILLS.includes(type));
    const data = Object.fromEntries(kept);
    return [cell.model, { output_type: "display_data", data, metadata: { warwidget: output.metadata.warwidget ?? {} } }];
  });
  return () => {
    for (const [cell, still] of stills) if (cell.outputs?.length === 0) cell.outputs.add(still);
  };
}

async function haveKernel(session) {
  await session.ready;
  // A page that was left open goes on believing in the kernel of a server that has stopped.
  await session.sessionManager.refreshRunning();
  const starting = () => !session.hasNoKernel && !session.session?.kernel;
  while (starting() || session.isTerminating || session.isRestarting) {
    await new Promise((wake) => setTimeout(wake, 100));
  }
  if (session.hasNoKernel) await session.changeKernel({ name: session.kernelPreference.name });
}

// Runs the code down to the last still picture, but for cells whose widgets are in use.
function runStills(app, panel) {
  const notebook = panel.content;
  const outputs = ourOutputs(panel);
  const live = outputs.filter(({ output }) => isLive(output)).map(({ cell }) => cell);
  const last = outputs.findLast(({ output }) => !isLive(output))?.cell;
  const cells = notebook.widgets
    .slice(0, notebook.widgets.indexOf(last) + 1)
    .filter((cell) => cell.model.type === "code" && !live.includes(cell));
  // The command runs the selected cells of whichever notebook is in front.
  if (!last || app.shell.currentWidget !== panel) return;
  const { activeCellIndex } = notebook;
  notebook.activeCellIndex = notebook.widgets.indexOf(last);
  notebook.deselectAll();
  for (const cell of cells) notebook.select(cell);
  const running = app.commands.execute("notebook:run-cell");
  notebook.activeCellIndex = activeCellIndex;
  return running;
}
