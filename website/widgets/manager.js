// ipywidgets' half in the page, with only the controls that the package uses. pages.py bundles it.
import * as base from "@jupyter-widgets/base";
import { ManagerBase } from "@jupyter-widgets/base-manager";
import themeStyles from "@jupyter-widgets/controls/css/labvariables.css";
import colourStyles from "@jupyter-widgets/controls/css/materialcolors.css";
import controlStyles from "@jupyter-widgets/controls/css/widgets-base.css";
import * as bool from "@jupyter-widgets/controls/lib/widget_bool";
import * as box from "@jupyter-widgets/controls/lib/widget_box";
import * as button from "@jupyter-widgets/controls/lib/widget_button";
import * as description from "@jupyter-widgets/controls/lib/widget_description";
import * as selection from "@jupyter-widgets/controls/lib/widget_selection";
import * as string from "@jupyter-widgets/controls/lib/widget_string";
import { Widget } from "@lumino/widgets";
import widgetStyles from "@lumino/widgets/style/widget.css";
import anywidget from "./anywidget.js";
import ipycanvas from "./ipycanvas.js";

const MODULES = {
  "@jupyter-widgets/base": base,
  "@jupyter-widgets/controls": { ...bool, ...box, ...button, ...description, ...selection, ...string },
  anywidget: anywidget(base),
  ipycanvas: ipycanvas(base),
};

class PageManager extends ManagerBase {
  async loadClass(name, module) {
    if (!MODULES[module]?.[name]) throw new Error(`The page lacks ${name}, of ${module}.`);
    return MODULES[module][name];
  }

  async show(id, room) {
    const view = await this.create_view(await this.get_model(id));
    Widget.attach(view.luminoWidget, room);
  }
}

const textContent = widgetStyles + colourStyles + themeStyles + controlStyles;
document.head.append(Object.assign(document.createElement("style"), { textContent }));
window.warwidgetManager = new PageManager();
