"""Compiling would be half of each visit's wait, so the build does it. This runs in Pyodide."""

import sys
from importlib.util import cache_from_source
from pathlib import Path

from warwidget.webpage.kernel import start

start(lambda text, buffers: None)
# Only what the page imports, as bytecode is larger than its source.
IMPORTED = sorted({getattr(module, "__file__", None) or "" for module in [*sys.modules.values()]})


def precompile(standard_library: str, packages: str) -> None:
    """The first archive gains bytecode. The second is new, and unpacks over the wheels."""
    from py_compile import PycInvalidationMode, compile
    from zipfile import ZIP_DEFLATED, ZipFile

    def bytecode(source: bytes, path: str) -> bytes:
        Path("source.py").write_bytes(source)
        # A browser's files have no lasting dates to check it by.
        compile("source.py", "compiled", path, True, -1, PycInvalidationMode.CHECKED_HASH)
        return Path("compiled").read_bytes()

    with ZipFile(standard_library, "a") as library, ZipFile(packages, "w") as added:
        for path in IMPORTED:
            if name := path.partition(".zip/")[2]:
                library.writestr(f"{name}c", bytecode(library.read(name), path), ZIP_DEFLATED)
            elif name := path.partition("/site-packages/")[2]:
                compiled = bytecode(Path(path).read_bytes(), path)
                added.writestr(cache_from_source(name), compiled, ZIP_DEFLATED)
