"""Compiling would be most of a first visit's wait, so the build does it. This runs in Pyodide."""

import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from py_compile import PycInvalidationMode, compile
from zipfile import ZipFile

WORK = Path("/work")
# Found without warwidget, so that a change to it leaves the large archives as browsers have them.
USUAL = ("pyodide_kernel", "piplite", "anywidget", "csv", "fractions", "secrets", "statistics")


def libraries() -> None:
    """Of the large ones, only what is usually imported, as bytecode is larger than its source."""
    sys.path += [str(WORK / "common"), str(WORK / "notebook")]
    for name in USUAL:
        import_module(name)
    imported = sorted({getattr(module, "__file__", None) or "" for module in sys.modules.values()})
    _compile_part("common", (WORK / "common").rglob("*.py"))
    _compile_part("notebook", (Path(p) for p in imported if p.startswith(f"{WORK}/notebook/")))
    for path in imported:
        archive, _, name = path.partition(".zip/")
        if name:
            with ZipFile(f"{archive}.zip") as library:
                Path("source.py").write_bytes(library.read(name))
            _compile(Path("source.py"), WORK / "standard" / f"{name}c", path)


def warwidget() -> None:
    _compile_part("warwidget", (WORK / "warwidget").rglob("*.py"))


def numpy() -> None:
    """What the simulator imports. It is unpacked, where bytecode is read only if alone."""
    sys.dont_write_bytecode = True
    sys.path.append(str(WORK / "numpy"))
    for name in ("numpy.random", "numpy.ma", "numpy.typing"):
        import_module(name)
    for module in list(sys.modules.values()):
        source = Path(getattr(module, "__file__", None) or "")
        if source.is_relative_to(WORK / "numpy") and source.suffix == ".py":
            _compile(source, source.with_suffix(".pyc"), str(source.relative_to(WORK / "numpy")))
            source.unlink()


def _compile_part(part: str, sources: Iterable[Path]) -> None:
    for source in sorted(sources):
        name = source.relative_to(WORK / part)
        _compile(source, source.with_suffix(".pyc"), f"/lib/{part}.zip/{name}")


def _compile(source: Path, target: Path, shown: str) -> None:
    compile(str(source), str(target), shown, True, -1, PycInvalidationMode.UNCHECKED_HASH)
