"""What Python fetches only when asked: by `in_browser.load`, or by an import in a notebook."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from website.files import publish

EXTRAS = "extras.json"


class Extra(NamedTuple):
    """A wheel or a zip, which unpacks among Python's packages. It brings those that it `needs`."""

    file_name: str
    data: bytes
    imports: Sequence[str] = ()
    needs: Sequence[str] = ()


def build_extras(site: Path, extras: Mapping[str, Extra]) -> None:
    """Lists them as Pyodide's lock file would."""
    listed = {
        name: {
            "name": name,
            "version": "0",
            "file_name": publish(site, f"extra-{name}", {file_name: data}) + file_name,
            "install_dir": "site",
            "package_type": "package",
            "sha256": sha256(data).hexdigest(),
            "imports": imports,
            "depends": needs,
        }
        for name, (file_name, data, imports, needs) in extras.items()
    }
    (site / EXTRAS).write_text(json.dumps(listed), "utf-8")
