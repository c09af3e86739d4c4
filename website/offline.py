"""The service worker, which keeps a whole release in the browser."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from website.fetching import from_npm
from website.files import HERE, address_of, publish, read

WORKBOX = ("core", "routing", "strategies", "precaching")
# What the page needs for any game. The other parts are kept once they have been used.
PAGE_PARTS = ("page", "widgets", "warwidget", "common", "pyodide")


def build_workbox(site: Path) -> None:
    wanted = {f"workbox-{name}@7.4.1": [f"build/workbox-{name}.prod.js"] for name in WORKBOX}
    publish(site, "workbox", {"workbox.js": b"\n".join(from_npm(wanted).values())})


def build_service_worker(site: Path) -> None:
    # These keep their names from one release to the next.
    entries = [_entry(site, name, renamed=False) for name in ("index.html", *read(HERE / "app"))]
    for folder in (address_of(site, part) for part in PAGE_PARTS):
        entries += [_entry(site, folder + name, renamed=True) for name in read(site / folder)]
    release = {
        "workbox": f"{address_of(site, 'workbox')}workbox.js",
        "page": sorted(entries, key=str),
        "files": sorted(f"files/{name}" for name in read(site / "files")),
    }
    script = (HERE / "service-worker.js").read_text("utf-8")
    (site / "service-worker.js").write_text(f"const RELEASE = {json.dumps(release)};\n{script}")


def _entry(site: Path, address: str, renamed: bool) -> dict[str, str | None]:
    check = f"sha256-{b64encode(sha256((site / address).read_bytes()).digest()).decode()}"
    return {"url": address, "revision": None if renamed else check, "integrity": check}
