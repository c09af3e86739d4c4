"""The notebooks as the site has them."""

from typing import Any

Json = dict[str, Any]

# On a code cell: it, and all the code after it, needs what the site lacks.
TAG = "needs-install"
KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
NOTICE = (
    "> **From here on, the code is shown with its results, and does not run.** It needs the "
    "simulator, which cannot run in a browser. To get it, choose **All games** in the menu bar, "
    "and see “On your own computer”."
)


def for_the_site(notebook: Json) -> Json:
    """Code that cannot run there becomes text to read, with the results that it gave."""
    cells, runs = [], True
    for cell in notebook["cells"]:
        if TAG in cell["metadata"].get("tags", ()):
            cells.append(_markdown(TAG, NOTICE))
            runs = False
        cells.append(cell if runs or cell["cell_type"] != "code" else _to_read(cell))
    return notebook | {"cells": cells, "metadata": notebook["metadata"] | {"kernelspec": KERNEL}}


def _to_read(cell: Json) -> Json:
    parts, pictures, printed = [f"```python\n{''.join(cell['source'])}\n```"], {}, ""
    for number, output in enumerate(cell["outputs"]):
        data = output.get("data", {})
        if "image/png" in data:
            pictures[f"{number}.png"] = {"image/png": data["image/png"]}
            parts.append(f"![What this code shows](attachment:{number}.png)")
        elif "text/html" in data:
            # An empty line would end the HTML, and Markdown would take over.
            parts.append("\n".join(filter(str.strip, "".join(data["text/html"]).splitlines())))
        else:
            printed += "".join(output.get("text") or data["text/plain"])
    if printed:
        parts.append(f"```text\n{printed.rstrip()}\n```")
    return _markdown(cell["id"], "\n\n".join(parts)) | {"attachments": pictures}


def _markdown(name: str, text: str) -> Json:
    return {"cell_type": "markdown", "id": name, "metadata": {}, "source": text}
