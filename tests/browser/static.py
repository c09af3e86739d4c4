"""The site as `make site` builds it, on a plain file server, under a sub-path."""

import fcntl
import gzip
import re
import subprocess
import threading
from functools import cache
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.jupyter import ROOT
from tests.browser.notebook import PATIENCE
from tests.browser.player import Player

SUB_PATH = "/class%204b/war/"
KEPT = ROOT / "dist" / "tested"


def build_site(folder):
    subprocess.run(["make", "site", f"SITE={folder}"], cwd=ROOT, check=True)
    return folder


def current_site():
    """Built only if its sources have changed, and by one of the workers while the others wait."""
    sources = [ROOT / "pyproject.toml"]
    for part in ("notebooks", "warwidget", "website"):
        sources += sorted(file for file in (ROOT / part).rglob("*") if file.is_file())
    digest = sha256()
    for file in sources:
        if not {"__pycache__", ".ipynb_checkpoints"} & set(file.parts):
            digest.update(bytes(file) + file.read_bytes())
    KEPT.mkdir(parents=True, exist_ok=True)
    with open(KEPT / "built-from", "a+") as stamp:
        fcntl.flock(stamp, fcntl.LOCK_EX)
        stamp.seek(0)
        if stamp.read() != digest.hexdigest():
            stamp.truncate(0)
            build_site(KEPT / "site")
            stamp.write(digest.hexdigest())
    return KEPT / "site"


def at_the_table(page):
    expect(page.locator("#waiting")).to_be_hidden(timeout=PATIENCE)
    return Player(page).sees_the_table()


def tile(page, name):
    return page.get_by_role("link", name=re.compile(f"^{name}"))


def choose(page, name):
    tile(page, name).click()
    return at_the_table(page)


def watch(page, site):
    """A list that gathers what the page asks of other hosts."""
    faults, own = [], site.address.removesuffix(SUB_PATH)

    def check(request):
        if request.url.startswith("http") and not request.url.startswith(f"{own}/"):
            faults.append(request.url)

    page.context.on("request", check)
    return faults


@cache
def gzipped(file):
    return gzip.compress(file.read_bytes(), 6)


class StaticHost:
    """Like GitHub Pages, it gzips files and lets them be kept.

    It answers 404 to the files that `missing` names, drops the connection for those in `dropped`,
    or for all if it is `down`, and gives the wrong type to those in `mistyped`.
    """

    def __init__(self, folder):
        self.folder, self.sent, self.served = folder, 0, []
        self.missing, self.dropped, self.mistyped, self.down = (), (), (), False
        host = self

        class Files(SimpleHTTPRequestHandler):
            def __init__(self, *arguments):
                super().__init__(*arguments, directory=host.folder)

            def send_head(self):
                file = Path(self.translate_path(self.path.removeprefix(SUB_PATH)))
                file = file / "index.html" if file.is_dir() else file
                found = self.path.startswith(SUB_PATH) and file.is_file()
                if host.down or file.name in host.dropped:
                    return None
                if not found or file.name in host.missing:
                    return self.send_error(404)
                packs = "gzip" in self.headers.get("Accept-Encoding", "")
                body = gzipped(file) if packs else file.read_bytes()
                host.sent += len(body)
                host.served.append(file.name)
                kind = "text/plain" if file.name in host.mistyped else self.guess_type(file)
                self.send_response(200)
                self.send_header("Content-Type", kind)
                self.send_header("Content-Encoding", "gzip" if packs else "identity")
                self.send_header("Content-Length", len(body))
                self.send_header("Cache-Control", "max-age=600")
                self.end_headers()
                return BytesIO(body)

            def log_message(self, *message):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Files)
        self.address = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def compress(self):
        """Ahead of the requests, so that no timing includes it."""
        for file in filter(Path.is_file, self.folder.rglob("*")):
            gzipped(file)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()
