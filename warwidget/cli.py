"""The `warwidget` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from warwidget.friends import missing_extra

NOTEBOOKS = ("play", "tutorial", "lab")


def copy_notebooks(folder: Path) -> None:
    """Add the bundled notebooks that `folder` lacks. One that is there is never touched."""
    package = Path(__file__).parent
    # A wheel carries them inside the package, and a checkout beside it.
    bundle = next(p / "notebooks" for p in (package, package.parent) if (p / "notebooks").is_dir())
    folder.mkdir(parents=True, exist_ok=True)
    for name in NOTEBOOKS:
        content = (bundle / f"{name}.ipynb").read_bytes()
        with suppress(FileExistsError), open(folder / f"{name}.ipynb", "xb") as copy:
            copy.write(content)


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if arguments[:1] == ["host"]:
        if why := missing_extra():
            sys.exit(why)
        from warwidget.friends.command import host

        host(arguments[1:])
        return
    parser = argparse.ArgumentParser(
        prog="warwidget",
        usage="warwidget [play | tutorial | lab] [--dir FOLDER] [JupyterLab's options]\n"
        "       warwidget host [--help]",
        description="Open your own copy of a War notebook in JupyterLab, or host a game.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--dir",
        type=Path,
        default="~/warwidget-notebooks",
        metavar="FOLDER",
        help="where your copies are kept (default: %(default)s)",
    )
    notebook = arguments.pop(0) if arguments and not arguments[0].startswith("-") else "play"
    if notebook not in NOTEBOOKS:
        parser.error(f"unknown command {notebook!r}: choose play, tutorial, lab or host")
    options, for_jupyter = parser.parse_known_args(arguments)
    folder = options.dir.expanduser().resolve()
    try:
        copy_notebooks(folder)
    except OSError as error:
        parser.error(f"cannot keep the notebooks in {folder}: {error.strerror}")
    print(f"Your notebooks are in {folder}", flush=True)

    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    # These are defaults, so whatever the user has chosen in JupyterLab's settings still wins.
    paths = [os.environ.get("JUPYTER_CONFIG_PATH"), str(Path(__file__).with_name("launch"))]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))
    page = f"--LabApp.default_url=/lab/tree/{notebook}.ipynb"
    LabApp.launch_instance([page, "--allow-root", *for_jupyter])
