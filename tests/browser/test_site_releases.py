"""What a browser keeps of the site: Python's snapshot, a whole release, and then the next."""

import shutil
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.games import is_at, shared
from tests.browser.jupyter import ROOT
from tests.browser.notebook import PATIENCE
from tests.browser.static import at_the_table, choose, tile

SPOIL_THE_SNAPSHOT = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("snapshot")));
  const [key] = await cache.keys();
  const { headers } = await cache.match(key);
  await cache.put(key, new Response(new Uint8Array(64), { headers }));
}"""
# Starts Pyodide as an iPad's worker would, and counts the helper modules that it compiles.
AS_AN_IPAD = """
const userAgent = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15";
Object.defineProperty(globalThis, "navigator", { value: { userAgent } });
const { compile, Module } = WebAssembly;
const note = (code) => /trampoline_call|Jsv_GetError/.test(Buffer.from(code)) && console.log("GC");
WebAssembly.compile = (bytes) => (note(bytes), compile(bytes));
const construct = (_, [bytes]) => (note(bytes), new Module(bytes));
WebAssembly.Module = new Proxy(Module, { construct });
const { loadPyodide } = await import(process.argv[1]);
console.log((await loadPyodide()).runPython("6 * 7"));
"""


def is_kept(page):
    expect(page.get_by_text("work here with no network")).to_be_visible(timeout=PATIENCE)


def come_back(page, address):
    tab = page.context.new_page()
    page.close()
    tab.goto(address)
    return tab


def test_after_one_visit_it_works_offline_and_never_deals_the_same_cards(site, page):
    warnings = []
    page.context.on("console", lambda said: "snapshot" in said.text and warnings.append(said.text))
    page.goto(site.address)
    is_kept(page)
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.down = True

    deals = []
    for _ in range(3):
        page = come_back(page, f"{site.address}?from=chat#classic")
        deals.append(shared(at_the_table(page), "This game"))
    assert len(set(deals)) == 3
    assert warnings == []

    page = come_back(page, f"{site.address}#classroom")
    expect(page.get_by_alt_text("QR code")).to_be_visible(timeout=PATIENCE)
    expect(page.locator("#waiting")).to_be_hidden(timeout=PATIENCE)
    page.goto(page.get_by_label("For your pupils").input_value())
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")
    you = at_the_table(page)
    you.press("Flip")
    you.hears("What is")

    page.evaluate(SPOIL_THE_SNAPSHOT)
    page = come_back(page, site.address)
    tile(page, "Tutorial").click()
    expect(page.get_by_role("heading")).to_have_text("The notebooks need a network")
    page.get_by_role("link", name="All games").click()
    choose(page, "Learn the rules").press("Forward")
    assert [text.split(".")[0] for text in warnings] == ["The snapshot was not used"]


def test_a_return_takes_pythons_code_from_where_the_browser_keeps_it_compiled(site, page):
    page.goto(site.address)
    is_kept(page)
    site.down = True
    with page.context.expect_event("response", lambda got: got.url.endswith(".wasm")) as code:
        page = come_back(page, f"{site.address}#classic")
    assert not code.value.from_service_worker
    at_the_table(page).hears("26 cards each")


def next_release(site_folder, folder):
    """A real build of a changed checkout, which keeps the parts that take longest."""
    checkout = folder / "checkout"
    for part in ("notebooks", "warwidget", "website"):
        shutil.copytree(ROOT / part, checkout / part)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, checkout)
    with open(checkout / "warwidget/widgets/kit/css/panel.css", "a") as styles:
        styles.write(".warwidget { --release: second; }")
    page = checkout / "website/index.html"
    page.write_text(page.read_text("utf-8").replace("<h1>War<", "<h1>War II<"), "utf-8")
    shutil.copytree(site_folder, folder / "site")
    command = [ROOT / ".venv/site/bin/python", "-m", "website", "--quick", folder / "site"]
    subprocess.run(command, cwd=checkout, check=True)
    return folder / "site"


def test_a_new_release_comes_whole_at_the_next_visit_and_keeps_the_game(site, page, tmp_path):
    second = next_release(site.folder, tmp_path)
    page.goto(site.address)
    is_kept(page)
    you = choose(page, "Classic")
    you.press("Flip")
    you.keeps_score("Battle 1 of")
    game = shared(you, "This game")

    site.folder, site.dropped = second, ["warwidget.zip"]
    page.reload()
    is_at(at_the_table(page), game)
    expect(you.root).to_have_css("--release", "")

    site.dropped, site.served = [], []
    other = page.context.new_page()
    other.goto(site.address)
    expect(other.get_by_role("heading", name="War II")).to_be_visible(timeout=PATIENCE)
    other.close()
    assert "warwidget.zip" in site.served
    assert set(site.served) <= {"service-worker.js", "workbox.js", "index.html", "warwidget.zip"}
    is_at(you, game)
    expect(you.root).to_have_css("--release", "")

    site.down = True
    page.reload()
    is_at(at_the_table(page), game)
    expect(you.root).to_have_css("--release", "second")


def test_pip_installs_from_an_address_that_names_no_version(site, tmp_path):
    wanted = f"warwidget[friends] @ {site.address}warwidget.zip"
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", tmp_path, wanted], check=True)
    assert (tmp_path / "warwidget/notebooks/play.ipynb").exists()


def test_python_starts_on_an_ipad_without_what_crashes_ios_18(site_folder):
    (script,) = site_folder.glob("files/*/pyodide.mjs")
    command = ["node", "--input-type=module", "--eval", AS_AN_IPAD, script.as_uri()]
    assert subprocess.check_output(command, text=True) == "42\n"
