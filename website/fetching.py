"""Packages from PyPI and npm, by their own clients."""

import subprocess
import sys
import tarfile
from collections.abc import Iterable
from pathlib import Path


def pip(*arguments: str | Path) -> None:
    quiet = ("--quiet", "--disable-pip-version-check")
    subprocess.run([sys.executable, "-m", "pip", *arguments, *quiet], check=True)


def from_npm(package: str, paths: Iterable[str], folder: Path, work: Path) -> None:
    """Put these files of one package in `folder`. Nothing of the package is run."""
    command = ["npm", "pack", "--silent", package]
    name = subprocess.run(command, cwd=work, check=True, stdout=subprocess.PIPE, text=True).stdout
    folder.mkdir(parents=True, exist_ok=True)
    with tarfile.open(work / name.strip()) as archive:
        for path in paths:
            member = archive.extractfile(f"package/{path}")
            assert member, path
            (folder / Path(path).name).write_bytes(member.read())
