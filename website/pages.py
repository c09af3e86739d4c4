"""The site's own page: the tiles, and all that shows a table without Jupyter."""

import json
import shutil
from pathlib import Path
from string import Template
from zipfile import ZipFile

from website.fetching import from_npm
from website.front import front_page
from website.runtime import Runtime

HERE = Path(__file__).parent
BROWSERS = HERE.parent / "warwidget/launch/labextensions/warwidget/static/browsers.js"
NPM = {
    "@jupyter-widgets/html-manager@1.0.15": ["dist/libembed-amd.js", "dist/embed.js.LICENSE.txt"],
    "requirejs@2.3.8": ["require.js"],
}
WIDGET_LIBRARIES = ("anywidget", "ipycanvas")


def build_page(site: Path, runtime: Runtime, work: Path) -> None:
    page = site / "page"
    shutil.copytree(HERE / "page", page)
    shutil.copy(BROWSERS, page)
    for package, paths in NPM.items():
        from_npm(package, paths, page / "lib", work)
    # From the very wheels that Python loads, so that the two halves of each always agree.
    for name in WIDGET_LIBRARIES:
        with ZipFile(runtime.page_wheels[name]) as wheel:
            (script,) = (n for n in wheel.namelist() if n.endswith(f"nbextensions/{name}/index.js"))
            (page / "lib" / f"{name}.js").write_bytes(wheel.read(script))
    needs = {"packages": list(runtime.page_wheels), "bytes": runtime.page_bytes}
    html = Template((HERE / "index.html").read_text("utf-8")).substitute(
        front_page(),
        needs=json.dumps(needs),
        wheel=runtime.page_wheels["warwidget"].relative_to(site).as_posix(),
    )
    (site / "index.html").write_text(html, "utf-8")
