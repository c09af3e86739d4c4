"""What the lab, `simulate` and the meter need in a browser: NumPy, and the compiled kernel."""

import re
from pathlib import Path

from warwidget.in_browser import KERNEL_PACKAGE, SIMULATOR
from website.extras import Extra
from website.fetching import from_pypi
from website.files import address_of, read, unzipped, write, zipped
from website.runtime import precompile
from website.webassembly import kernel_file

# Two fifths of NumPy's wheel is for testing it, or for building on it.
UNUSED = re.compile(r"/(tests|f2py|include|_examples)/|/RECORD$|\.(pyi|pxd|a)$")


def simulator_extras(site: Path, work: Path) -> dict[str, Extra]:
    """Apart, so that a new kernel leaves NumPy as browsers have it."""
    [wheel] = from_pypi("simulator-wheels.txt").values()
    write(work / "numpy", {n: data for n, data in unzipped(wheel).items() if not UNUSED.search(n)})
    precompile(site / address_of(site, "pyodide"), work, "numpy")
    kernel = {
        f"{KERNEL_PACKAGE}/__init__.py": b"",
        f"{KERNEL_PACKAGE}/kernel.wasm": kernel_file().read_bytes(),
    }
    return {
        "numpy": Extra("numpy.zip", zipped(read(work / "numpy")), imports=["numpy"]),
        SIMULATOR: Extra("kernel.zip", zipped(kernel), needs=["numpy"]),
    }
