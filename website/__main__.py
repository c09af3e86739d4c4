"""`python -m website FOLDER` builds the site. `make site` sets up what that needs."""

import argparse
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from website.extras import build_extras
from website.fetching import from_pypi
from website.lite import build_lite, join_lite, kernel_wheels
from website.offline import build_service_worker, build_workbox
from website.pages import build_page, build_widgets
from website.runtime import build_game, build_runtime
from website.simulator import simulator_extras

# Tells a folder that was built here from one that holds someone's files. GitHub Pages reads it too.
MARK = ".nojekyll"


def build_slow_parts(site: Path, work: Path) -> None:
    common, notebook = from_pypi("common-wheels.txt"), from_pypi("notebook-wheels.txt")
    build_runtime(site, work, {"common": common, "notebook": notebook | kernel_wheels()})
    build_extras(site, simulator_extras(site, work))
    build_widgets(site, common, work)
    build_workbox(site)
    build_lite(site / "notebooks", common | notebook, work)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m website", description="Build the static site.")
    parser.add_argument("folder", type=Path, help="where it goes, in place of an earlier build")
    parser.add_argument(
        "--quick",
        action="store_true",
        help="keep the earlier build's libraries, extras and JupyterLite, and renew the rest",
    )
    given = parser.parse_args()
    folder = given.folder.resolve()
    if not shutil.which("npm"):
        parser.error("Pyodide comes from npm, which is not on the PATH: install Node.js")
    built_here = (folder / MARK).exists() and (folder / "notebooks" / "jupyter-lite.json").exists()
    if folder.exists() and not built_here and (folder.is_file() or any(folder.iterdir())):
        parser.error(f"{folder} holds other files: give a new folder, or an empty one")
    if given.quick and not (folder / "files").is_dir():
        parser.error(f"--quick renews an earlier build, and {folder} holds none")
    with TemporaryDirectory() as name:
        work, site = Path(name), Path(name) / "site"
        if given.quick:
            shutil.copytree(folder, site)
        else:
            build_slow_parts(site, work)
        build_game(site, work)
        build_page(site)
        join_lite(site)
        build_service_worker(site)
        (site / MARK).touch()
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(site, folder)
    print(f"The site is in {folder}. To try it: python -m http.server --directory {folder}")


main()
