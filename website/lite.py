"""JupyterLite, with the notebooks, on the same Python as the page."""

import json
import re
import subprocess
import sys
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_PLUGIN_ID

from website.files import HERE, ROOT, Files, address_of, read, replaced, write
from website.notebooks import for_the_site
from website.pages import guarded
from website.runtime import plan

EXTENSIONS = ("anywidget-", "ipycanvas-", "jupyterlab_widgets-")
OWN_EXTENSION = ROOT / "warwidget/launch/labextensions/warwidget"
KERNEL = Path(sys.prefix, "share/jupyter/labextensions/@jupyterlite/pyodide-kernel-extension")
# What JupyterLite would install at each start, unless it is told that Python has them.
INSTALLED = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
STOCK_PAGE = "lab/stock.html"


def kernel_wheels() -> dict[str, bytes]:
    wanted = ("ipykernel-", "piplite-", "pyodide_kernel-")
    return {n: data for n, data in read(KERNEL / "static/pypi").items() if n.startswith(wanted)}


def build_lite(folder: Path, wheels: Files, work: Path) -> None:
    source = work / "lite"
    extensions = {name: data for name, data in wheels.items() if name.startswith(EXTENSIONS)}
    write(work / "extensions", extensions)
    for notebook in (ROOT / "notebooks").glob("*.ipynb"):
        _write(source / "files" / notebook.name, for_the_site(json.loads(notebook.read_bytes())))
    page = {
        "appName": "War",
        "faviconUrl": "./../icon.svg",
        "warwidgetLaunched": True,
        "warwidgetHomeUrl": "./../",
        # Or each notebook of an earlier visit would open again, and start a Python of its own.
        "enableMemoryStorage": True,
        "workspacesStorageDrivers": ["memoryStorageDriver"],
    }
    _write(
        source / "jupyter-lite.json",
        {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
    )
    build = {
        # Not the REPL, which runs whatever code its address holds.
        "apps": ["lab"],
        "federated_extensions": [*map(str, (work / "extensions").iterdir()), str(OWN_EXTENSION)],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(folder),
    }
    _write(source / "jupyter_lite_config.json", {"LiteBuildConfig": build})
    # Its warnings are of optional libraries, which this build has no use for.
    command = [sys.executable, "-Wignore", "-m", "jupyterlite_core", "build", "--log-level=ERROR"]
    subprocess.run(command, cwd=source, check=True, stdout=subprocess.DEVNULL)
    (folder / "lab/index.html").rename(folder / STOCK_PAGE)


def join_lite(site: Path) -> None:
    """The page itself names this release's Python, as a reload renews no other file."""
    kernel = {
        "pyodideUrl": f"./../../{address_of(site, 'page')}notebook.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "packages": INSTALLED,
            "plan": plan(site, "warwidget.webpage.notebook", "notebook"),
        },
    }
    settings = json.dumps({"litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: kernel}})
    html = (site / "notebooks" / STOCK_PAGE).read_text("utf-8")
    (stock,) = re.findall(r'data-jupyter-lite-root="\.\.">[^<]*</script>', html)
    script = (HERE / "lite.js").read_text("utf-8")
    own = f'data-jupyter-lite-root="..">{settings}</script>$guard<script>\n{script}</script>'
    (site / "notebooks/lab/index.html").write_text(guarded(replaced(html, stock, own)), "utf-8")


def _write(file: Path, data: object) -> None:
    write(file.parent, {file.name: json.dumps(data, indent=1).encode()})
