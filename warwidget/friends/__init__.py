"""Playing with friends by one link: the table server, and the seats that talk to it."""

import os
from importlib.util import find_spec

from warwidget.in_browser import IN_BROWSER, needs_install


def missing_extra() -> str:
    if all(map(find_spec, ("psutil", "pydantic", "voila"))):
        return ""
    return (
        "Playing with friends needs the friends extra. "
        "In warwidget's source folder, run: pip install '.[friends]'"
    )


def obstacle() -> str:
    """Why a table in this notebook cannot invite anyone, or "" if it can."""
    if IN_BROWSER:
        here = "Here, friends can sit at this screen, under Players."
        return f"{here} {needs_install('Playing on their own devices')}"
    if any(name.startswith(("BINDER_", "JUPYTERHUB_")) for name in os.environ):
        return (
            "Friends cannot be invited from Binder or JupyterHub: the only way in to this machine "
            "is your own login, which would let them run code. Run warwidget host on your own "
            "computer, or seat them at this keyboard under Players."
        )
    return missing_extra()
