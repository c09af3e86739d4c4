"""The site's own page: the tiles, and all that shows a table without Jupyter."""

import json
from pathlib import Path
from string import Template

from website.fetching import bundled
from website.files import (
    HERE,
    ROOT,
    Files,
    address_of,
    digest,
    publish,
    read,
    replaced,
    unzipped,
    write,
)
from website.front import front_page
from website.runtime import plan

BROWSERS = ROOT / "warwidget/launch/labextensions/warwidget/static/browsers.js"
WIDGET_LIBRARIES = ("anywidget", "ipycanvas")
AMD = 'define(["@jupyter-widgets/base"],'


def build_widgets(site: Path, wheels: Files, work: Path) -> None:
    """From the very wheels that Python loads, so that the two halves of each always agree."""
    sources = read(HERE / "widgets")
    for name in WIDGET_LIBRARIES:
        (files,) = (unzipped(wheels[wheel]) for wheel in wheels if wheel.startswith(f"{name}-"))
        (path,) = (path for path in files if path.endswith(f"nbextensions/{name}/index.js"))
        script = replaced(files[path].decode(), AMD, "export default (")
        sources[f"{name}.js"] = script.encode()
    write(work / "widgets", sources)
    publish(site, "widgets", {"manager.js": bundled(work / "widgets")})
    licences = {file.read_bytes() for file in work.glob("widgets/node_modules/**/LICENSE*")}
    write(site, {"widget-licences.txt": b"\n\n".join(sorted(licences))})


def build_page(site: Path) -> None:
    page = publish(site, "page", read(HERE / "page") | {BROWSERS.name: BROWSERS.read_bytes()})
    needs = {
        "python": plan(site, "warwidget.webpage.kernel"),
        "widgets": address_of(site, "widgets"),
    }
    html = Template((HERE / "index.html").read_text("utf-8")).safe_substitute(
        front_page(), needs=json.dumps(needs), page=page
    )
    write(site, read(HERE / "app") | {"index.html": guarded(html).encode()})


def guarded(html: str) -> str:
    """With guard.js in place of `$guard`: a script that reports lost files cannot be one itself."""
    script = (HERE / "guard.js").read_text("utf-8")
    release = digest({"page": (html + script).encode()})
    return html.replace("$guard", f'<script data-release="{release}">\n{script}</script>')
