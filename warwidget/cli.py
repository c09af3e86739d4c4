"""The `warwidget` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from warwidget.friends import missing_extra
from warwidget.launch.copies import NOTEBOOKS, copy_notebooks, trust_bundle
from warwidget.launch.lab import open_lab


def main(arguments: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows a pipe gets a code page, which may lack the QR code's blocks or a user's name.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if arguments[:1] == ["host"]:
        if why := missing_extra():
            sys.exit(why)
        from warwidget.friends.command import host

        host(arguments[1:])
        return
    parser = argparse.ArgumentParser(
        prog="warwidget",
        usage=f"warwidget [{' | '.join(NOTEBOOKS)}] [--dir FOLDER] [JupyterLab's options]\n"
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
        parser.error(f"unknown command {notebook!r}: choose {', '.join(NOTEBOOKS)} or host")
    options, for_jupyter = parser.parse_known_args(arguments)
    folder = options.dir.expanduser().resolve()
    try:
        renewed = copy_notebooks(folder)
    except OSError as error:
        parser.error(f"cannot keep the notebooks in {folder}: {error.strerror}")
    print(f"Your notebooks are in {folder}", flush=True)
    for copy in renewed:
        print(f"{copy.name} had no edits of yours, and is now the newest version.", flush=True)
    trust_bundle()
    open_lab(folder / f"{notebook}.ipynb", for_jupyter)
