"""JupyterLite, with the notebooks, on the same Python as the page."""

import json
import subprocess
import sys
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_PLUGIN_ID, PYODIDE_PYTHON_VERSION

from website.notebooks import for_the_site
from website.runtime import Runtime

ROOT = Path(__file__).parents[1]
EXTENSIONS = ("anywidget", "ipycanvas", "jupyterlab-widgets", "warwidget")
PACKAGES = f"/lib/python{PYODIDE_PYTHON_VERSION}/site-packages"


def build_lite(folder: Path, runtime: Runtime, work: Path) -> None:
    source = work / "lite"
    (source / "files").mkdir(parents=True)
    for notebook in (ROOT / "notebooks").glob("*.ipynb"):
        _write(source / "files" / notebook.name, for_the_site(json.loads(notebook.read_bytes())))
    kernel = {
        "pyodideUrl": f"./../{runtime.folder.name}/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "packages": list(runtime.all_wheels),
            "env": {"PYTHONSTARTUP": f"{PACKAGES}/warwidget/webpage/notebook_startup.py"},
        },
    }
    page = {
        "appName": "War",
        "faviconUrl": "./../page/icon.svg",
        "warwidgetLaunched": True,
        "warwidgetHomeUrl": "./../",
        "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: kernel},
    }
    _write(
        source / "jupyter-lite.json",
        {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
    )
    build = {
        # Not the REPL, which runs whatever code its address holds.
        "apps": ["lab"],
        "federated_extensions": [str(runtime.all_wheels[name]) for name in EXTENSIONS],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(folder),
    }
    _write(source / "jupyter_lite_config.json", {"LiteBuildConfig": build})
    # Its warnings are of optional libraries, which this build has no use for.
    command = [sys.executable, "-Wignore", "-m", "jupyterlite_core", "build", "--log-level=ERROR"]
    subprocess.run(command, cwd=source, check=True, stdout=subprocess.DEVNULL)


def _write(file: Path, data: object) -> None:
    file.write_text(json.dumps(data, indent=1), "utf-8")
