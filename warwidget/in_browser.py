"""What differs when Python itself runs in the browser, as it does on the static site.

There it has no threads, no server and few libraries. `warwidget.webpage` starts it up.
"""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NoReturn

IN_BROWSER = sys.platform == "emscripten"

# The extra that the simulator needs, a package in it, and the public names that need it.
SIMULATOR, KERNEL_PACKAGE = "simulator", "warwidget_kernel"
SIMULATING = ("Lab", "simulate")
# Each library that the site lacks, and what a person who meets it was asking for.
LACKING = {
    "matplotlib": "Drawing a chart with matplotlib",
    "numpy": "NumPy",  # until it is fetched
    "pandas": "A data frame, from pandas or to_frame(),",
    "PIL": "Making a picture with Pillow",
}
_loaded: set[str] = set()


def site_address() -> str:
    """The site's front page, wherever it is served, or "" away from the site."""
    return os.environ.get("WARWIDGET_SITE", "") if IN_BROWSER else ""


async def load(extra: str) -> None:
    """Fetch one of the site's extras, with those that it needs. Raises ConnectionError."""
    from pyodide_js import loadedPackages, loadPackage

    faults: list[str] = []
    had = set(loadedPackages.object_keys())
    await loadPackage(extra, messageCallback=lambda _: None, errorCallback=faults.append)
    if faults:
        # Pyodide counts an extra as loaded though one that it needs was lost, and would not retry.
        for name in set(loadedPackages.object_keys()) - had:
            delattr(loadedPackages, name)
        raise ConnectionError(f"A part of the site did not arrive. {faults[-1]}")
    _loaded.add(extra)
    forget_stand_ins()


async def try_for_simulator() -> None:
    with suppress(ConnectionError):
        await load(SIMULATOR)


def lacks_simulator() -> bool:
    """Whether it is yet to be fetched."""
    return IN_BROWSER and SIMULATOR not in _loaded


def needs_install(what: str) -> str:
    return f"{what} needs warwidget on your own computer. To get it, see {site_address()}#install"


class NotHereError(RuntimeError):
    """It is no fault of the code that meets it, so a notebook shows the message alone."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class StandIn(type):
    """In place of a class or function. It can be imported and named, but a call says why not."""

    def __getattr__(cls, name: str) -> "StandIn":
        if name.startswith("_"):
            raise AttributeError(name)
        return cls

    def __call__(cls, *arguments: Any, **options: Any) -> NoReturn:
        what = cls.__name__
        if what in ("NumPy", *SIMULATING):
            raise NotHereError(
                f"{what} has not been fetched. With the network on, run a cell that imports it."
            )
        raise NotHereError(needs_install(what))


def stand_in(what: str) -> StandIn:
    return StandIn(what, (), {})


def forget_stand_ins() -> None:
    """So that a library which has now been fetched is found in place of its stand-in."""
    for name, module in list(sys.modules.items()):
        if isinstance(getattr(module, "__loader__", None), LackingLibraries):
            del sys.modules[name]


class LackingLibraries:
    """For `sys.meta_path`. ipycanvas imports NumPy and Pillow, though a table uses neither."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        lacking = name.partition(".")[0] in LACKING
        return ModuleSpec(name, self, is_package=True) if lacking else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        anything = stand_in(LACKING[module.__name__.partition(".")[0]])
        vars(module)["__getattr__"] = anything.__getattr__
