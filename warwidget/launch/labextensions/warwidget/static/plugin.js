// What a widget cannot do for itself, because it needs doing while there is no widget.
import { clearTheWay, goBack, showFirstWidget } from "./arrival.js";
import "./browsers.js";
import { Keyboard } from "./keyboard.js";
import { retireDeadWidgets } from "./outputs.js";
import { joinNotebook, joinSite, showHeading } from "./site.js";
import { offerStart } from "./start.js";
import { showVerdicts } from "./verdict.js";

function activate(app) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  link.href = new URL("style.css", import.meta.url);
  document.head.append(link);

  // In a JupyterLab that is the user's own, the layout is left as it is.
  const { warwidgetLaunched, warwidgetHomeUrl } = JSON.parse(document.getElementById("jupyter-config-data").text);
  if (warwidgetLaunched) clearTheWay(app);
  if (warwidgetHomeUrl) joinSite(app, warwidgetHomeUrl);
  showVerdicts(app);
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel) {
      const keyboard = new Keyboard(app, panel);
      offerStart(app, panel, keyboard);
      retireDeadWidgets(panel);
      if (warwidgetHomeUrl) joinNotebook(app, panel);
      goBack(panel, keyboard).then((gone) => {
        if (warwidgetHomeUrl) showHeading(app, panel);
        else if (warwidgetLaunched && !gone) showFirstWidget(app, panel, keyboard);
      });
    },
  });
}

export default { id: "warwidget:start", autoStart: true, activate };
