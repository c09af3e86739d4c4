"""Packages from PyPI and npm, by their own clients. No install script is run."""

import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from website.files import HERE, read

PYTHON_VERSION = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"


def from_pypi(listed: str) -> dict[str, bytes]:
    """The wheels that a file of this folder lists, by their file names."""
    target = ["--only-binary=:all:", f"--platform={PLATFORM}", f"--python-version={PYTHON_VERSION}"]
    command = [sys.executable, "-m", "pip", "download", "--no-deps", *target]
    with TemporaryDirectory() as folder:
        quiet = ["--quiet", "--disable-pip-version-check"]
        subprocess.run([*command, *quiet, "-r", HERE / listed, "--dest", folder], check=True)
        return read(Path(folder))


def from_npm(wanted: dict[str, list[str]]) -> dict[str, bytes]:
    """These files of each package, by their names alone."""
    files = {}
    with TemporaryDirectory() as folder:
        command = ["npm", "pack", "--silent", *wanted]
        packed = subprocess.check_output(command, cwd=folder, text=True).split()
        for name, paths in zip(packed, wanted.values(), strict=True):
            with tarfile.open(Path(folder, name)) as archive:
                for path in paths:
                    member = archive.extractfile(f"package/{path}")
                    assert member, path
                    files[Path(path).name] = member.read()
    return files


def bundled(folder: Path) -> bytes:
    """What the folder's "bundle" script prints, with the packages that its lock file lists."""
    subprocess.run(
        ["npm", "ci", "--silent", "--ignore-scripts", "--no-audit"], cwd=folder, check=True
    )
    return subprocess.check_output(["npm", "run", "--silent", "bundle"], cwd=folder)
