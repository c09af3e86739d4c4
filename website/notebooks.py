"""The notebooks as the site has them."""

from typing import Any

Json = dict[str, Any]

# On a code cell that needs pandas or matplotlib. No other cell may depend on it.
TAG = "needs-install"
KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
NOTICE = (
    "> **This code does not run here,** as the site has no pandas or matplotlib. It is shown with "
    "the result that it gave. To run it, choose **All games**, and see “On your own computer”."
)


def for_the_site(notebook: Json) -> Json:
    """Code that cannot run there becomes text to read, with the results that it gave."""
    tagged = (cell for cell in notebook["cells"] if TAG in cell["metadata"].get("tags", ()))
    to_read = {cell["id"]: _to_read(cell) for cell in tagged}
    cells = [to_read.get(cell["id"], cell) for cell in notebook["cells"]]
    return notebook | {"cells": cells, "metadata": notebook["metadata"] | {"kernelspec": KERNEL}}


def _to_read(cell: Json) -> Json:
    parts, pictures, printed = [NOTICE, f"```python\n{''.join(cell['source'])}\n```"], {}, ""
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
