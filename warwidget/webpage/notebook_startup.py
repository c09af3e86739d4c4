"""JupyterLite runs this file in each new kernel, with the notebook's own globals."""


def _prepare() -> None:
    import sys
    from collections.abc import Callable

    from comm import get_comm_manager
    from pyodide.ffi import jsnull

    from warwidget.in_browser import LackingLibraries

    def with_none(value: object) -> object:
        """This kernel hands JavaScript's null to widgets as `jsnull`, which none expects."""
        if isinstance(value, dict):
            return {name: with_none(part) for name, part in value.items()}
        if isinstance(value, list):
            return list(map(with_none, value))
        return None if value is jsnull else value

    manager = get_comm_manager()
    deliver: Callable[..., None] = manager.comm_msg
    vars(manager)["comm_msg"] = lambda *arguments: deliver(*map(with_none, arguments))
    sys.meta_path.append(LackingLibraries())


_prepare()
del _prepare
