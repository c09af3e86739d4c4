"""Run the notebooks, keep the outputs that mean something without a kernel, and list the texts."""

import argparse
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from warwidget.launch.copies import BUNDLE, fingerprint, released_list

# Until the simulator is loaded, the lab's still picture is only a placeholder.
WARM_UP = "import warwidget; warwidget.simulate(games=1, progress=False)"


def run(path):
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(
        notebook, record_timing=False, startup_timeout=600, store_widget_state=False
    )
    client.extra_arguments = [f"--IPKernelApp.code_to_run={WARM_UP}"]
    client.execute(cwd=BUNDLE)
    notebook.metadata = {"kernelspec": notebook.metadata.kernelspec}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    nbformat.write(notebook, path)


def list_text(path):
    """So that later releases know a copy of this text for ours, and renew it."""
    with released_list(path.stem).open("a+") as listed:
        listed.seek(0)
        if fingerprint(path) not in listed.read():
            print(fingerprint(path), file=listed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, default=sorted(BUNDLE.glob("*.ipynb")))
    parser.add_argument("--listed", action="store_true", help="only list the texts: run nothing")
    options = parser.parse_args()
    for path in options.notebooks:
        if not options.listed:
            run(path)
        list_text(path)
        print(path.name)
