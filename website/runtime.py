"""Python for the browser: Pyodide, and the wheels that the page and the notebooks share."""

import json
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION
from pyodide_lock import PackageSpec, PyodideLockSpec
from pyodide_lock.utils import add_wheels_to_spec

from website.fetching import from_npm, pip

HERE = Path(__file__).parent
LOCK = "pyodide-lock.json"
# The page can count these as they come, as Pyodide fetches them. The rest it imports.
FETCHED = (LOCK, "pyodide.asm.wasm", "python_stdlib.zip")
IMPORTED = ("pyodide.mjs", "pyodide.asm.mjs")


class Runtime(NamedTuple):
    """The wheels are by the names that Pyodide knows them by."""

    folder: Path
    page_wheels: dict[str, Path]
    all_wheels: dict[str, Path]

    @property
    def page_bytes(self) -> int:
        files = [*(self.folder / name for name in FETCHED), *self.page_wheels.values()]
        return sum(file.stat().st_size for file in files)


def build_runtime(folder: Path, work: Path) -> Runtime:
    from_npm(f"pyodide@{PYODIDE_VERSION}", FETCHED + IMPORTED, folder, work)
    for_page = [_own_wheel(folder, work), *_download("page", folder)]
    wheels = _lock([*for_page, *_download("notebook", folder)], folder)
    page_wheels = {name: file for name, file in wheels.items() if file in for_page}
    bytecode = _bytecode(page_wheels, folder)
    return Runtime(folder, page_wheels | bytecode, wheels | bytecode)


def _own_wheel(folder: Path, work: Path) -> Path:
    """Its folder is named for its content, so that no browser keeps an earlier build's."""
    pip("wheel", "--no-deps", "--wheel-dir", work, HERE.parent)
    (wheel,) = work.glob("warwidget-*.whl")
    home = folder / sha256(wheel.read_bytes()).hexdigest()[:8]
    home.mkdir()
    return Path(shutil.move(wheel, home))


def _download(part: str, folder: Path) -> list[Path]:
    target = ("--only-binary=:all:", "--platform=any", f"--python-version={PYODIDE_PYTHON_VERSION}")
    listed = HERE / f"{part}-wheels.txt"
    pip("download", "--no-deps", *target, "--requirement", listed, "--dest", folder / part)
    return sorted((folder / part).glob("*.whl"))


def _lock(wheels: list[Path], folder: Path) -> dict[str, Path]:
    # It also lists Pyodide's own packages, which npm does not carry.
    info = json.loads((folder / LOCK).read_bytes())["info"]
    lock = PyodideLockSpec(info=info | {"version": PYODIDE_VERSION}, packages={})
    lock = add_wheels_to_spec(lock, wheels, folder, ignore_missing_dependencies=True)
    for package in lock.packages.values():
        # Whoever starts Python names all that it is to load.
        package.depends = []
    lock.to_json(folder / LOCK)
    return {name: folder / package.file_name for name, package in lock.packages.items()}


def _bytecode(wheels: dict[str, Path], folder: Path) -> dict[str, Path]:
    """A package of its own, which leaves warwidget's wheel fit for pip."""
    name, file = "bytecode", wheels["warwidget"].with_name("bytecode.zip")
    path = file.relative_to(folder).as_posix()
    subprocess.run(["node", HERE / "precompile.mjs", folder, path, *wheels], check=True)
    lock = PyodideLockSpec.from_json(folder / LOCK)
    lock.packages[name] = PackageSpec(
        name=name,
        version=PYODIDE_VERSION,
        file_name=path,
        install_dir="site",
        sha256=sha256(file.read_bytes()).hexdigest(),
    )
    lock.to_json(folder / LOCK)
    return {name: file}
