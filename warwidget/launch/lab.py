"""JupyterLab, set up for a game without a change to any file of the user's settings."""

import os
from collections.abc import Sequence
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir


def open_lab(notebook: Path, options: Sequence[str]) -> None:
    # Jupyter finds labconfig/ and labextensions/ here. The user's own settings win over these.
    for variable in ("JUPYTER_CONFIG_PATH", "JUPYTER_PATH"):
        paths = [os.environ.get(variable), str(Path(__file__).parent)]
        os.environ[variable] = os.pathsep.join(filter(None, paths))
    # The open tabs and closed side bars are kept apart from those of the user's other work.
    workspaces = Path(jupyter_data_dir()) / "warwidget" / "workspaces"
    os.environ.setdefault("JUPYTERLAB_WORKSPACES_DIR", str(workspaces))

    from jupyterlab.labapp import LabApp

    os.chdir(notebook.parent)
    page = f"--LabApp.default_url=/lab/tree/{notebook.name}"
    LabApp.launch_instance([page, "--allow-root", *options])
