"""`python -m website FOLDER` builds the site. `make site` sets up what that needs."""

import argparse
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from website.lite import build_lite
from website.pages import build_page
from website.runtime import build_runtime

# Tells a folder that was built here from one that holds someone's files. GitHub Pages reads it too.
MARK = ".nojekyll"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m website", description="Build the static site.")
    parser.add_argument("folder", type=Path, help="where it goes, in place of an earlier build")
    folder = parser.parse_args().folder.resolve()
    if not shutil.which("npm"):
        parser.error("Pyodide comes from npm, which is not on the PATH: install Node.js")
    built_here = (folder / MARK).exists() and (folder / "python" / "pyodide.mjs").exists()
    if folder.exists() and not built_here and (folder.is_file() or any(folder.iterdir())):
        parser.error(f"{folder} holds other files: give a new folder, or an empty one")
    with TemporaryDirectory() as name:
        work, site = Path(name), Path(name) / "site"
        runtime = build_runtime(site / "python", work)
        build_page(site, runtime, work)
        build_lite(site / "notebooks", runtime, work)
        (site / MARK).touch()
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(site, folder)
    print(f"The site is in {folder}. To try it: python -m http.server --directory {folder}")


main()
