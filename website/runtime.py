"""Python for the browser: Pyodide, and the archives that it imports from without unpacking."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from website.extras import EXTRAS
from website.fetching import from_npm
from website.files import (
    HERE,
    ROOT,
    Files,
    address_of,
    publish,
    read,
    replaced,
    under,
    unzipped,
    write,
    zipped,
)

LOCK, STANDARD_LIBRARY, WASM = "pyodide-lock.json", "python_stdlib.zip", "pyodide.asm.wasm"
# WebKit on iOS 18 crashes in Pyodide's two uses of WebAssembly GC, and each has a way round it in
# JavaScript. Pyodide's own test, dropped in 314.0.8, missed an iPad in a worker, which has no
# `maxTouchPoints` and says that it is a Mac. So all of WebKit goes round.
WEBKIT = r"/^(?!.*Chrome\/).*AppleWebKit/.test(globalThis.navigator?.userAgent)"
GUARDS = {
    "pyodide.asm.mjs": ("function getPyEMTrampolinePtr(){", f"if({WEBKIT})return 0;"),
    "pyodide.mjs": ("var ge=async function(){", f"if({WEBKIT})return;"),
}
# What a wheel holds that Python in a browser never reads.
UNUSED = re.compile(r"\.data/|/(lab|nb)extension/|/tests?/|/RECORD$|\.pyi$")


def build_runtime(site: Path, work: Path, libraries: dict[str, Files]) -> None:
    """`libraries` names each archive, and gives its wheels."""
    pyodide = from_npm({f"pyodide@{PYODIDE_VERSION}": [LOCK, STANDARD_LIBRARY, WASM, *GUARDS]})
    for name, (start, guard) in GUARDS.items():
        pyodide[name] = replaced(pyodide[name].decode(), start, start + guard).encode()
    write(work / "pyodide", pyodide)
    for part, wheels in libraries.items():
        for wheel in wheels.values():
            write(work / part, {n: d for n, d in unzipped(wheel).items() if not UNUSED.search(n)})
    precompile(work / "pyodide", work, "libraries")
    for part in libraries:
        publish(site, part, {f"{part}.zip": zipped(read(work / part))})
    compiled, sources = read(work / "standard"), unzipped(pyodide[STANDARD_LIBRARY])
    rest = {name: source for name, source in sources.items() if f"{name}c" not in compiled}
    # It also lists Pyodide's own packages, which npm does not carry.
    lock = json.dumps(json.loads(pyodide[LOCK]) | {"packages": {}}).encode()
    publish(site, "pyodide", pyodide | {STANDARD_LIBRARY: zipped(compiled | rest), LOCK: lock})


def build_game(site: Path, work: Path) -> None:
    """The package for the browser, and its source for pip, at an address that never changes."""
    package = under("warwidget", read(ROOT / "warwidget"))
    write(work / "warwidget", package)
    precompile(site / address_of(site, "pyodide"), work, "warwidget")
    publish(site, "warwidget", {"warwidget.zip": zipped(read(work / "warwidget"))})
    project = {name: (ROOT / name).read_bytes() for name in ("pyproject.toml", "README.md")}
    notebooks = {f"notebooks/{n.name}": n.read_bytes() for n in ROOT.glob("notebooks/*.ipynb")}
    (site / "warwidget.zip").write_bytes(zipped(under("warwidget", package | project | notebooks)))


def plan(site: Path, module: str, *parts: str) -> dict[str, Any]:
    """What page/runtime.js needs to start a Python, in which it calls `module.prepare()`."""
    pyodide = address_of(site, "pyodide")
    archives = [f"{address_of(site, part)}{part}.zip" for part in ("warwidget", "common", *parts)]
    counted = [pyodide + WASM, pyodide + STANDARD_LIBRARY, *archives]
    lock = json.loads((site / pyodide / LOCK).read_bytes())
    return {
        "pyodide": pyodide,
        "archives": archives,
        "module": module,
        "bytes": sum((site / address).stat().st_size for address in counted),
        "lock": lock | {"packages": json.loads((site / EXTRAS).read_bytes())},
    }


def precompile(pyodide: Path, work: Path, job: str) -> None:
    subprocess.run(["node", HERE / "precompile.mjs", pyodide, work, job], check=True)
