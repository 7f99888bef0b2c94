"""The first start, starts without a network, and updates."""

import re

import pytest

from tests.support.browser import Tab

INSTALLED = "navigator.serviceWorker.ready.then(() => true)"
CACHES = "caches.keys()"
WAITING = "navigator.serviceWorker.getRegistration().then(each => Boolean(each.waiting))"
LOOKED = """navigator.serviceWorker.getRegistration().then(async each => {
  await each.update();
  const worker = each.installing;
  while (worker?.state == 'installing') await new Promise(done => setTimeout(done, 50));
})"""


def next_version(site, number=1):
    """Its scripts are in another folder, as after any change to them."""
    from web.build import service_worker

    def moved(text):
        return re.sub(r"page-[0-9a-f]{12}", f"page-{number:012}", text)

    files = {moved(name): file for name, file in site.items() if name != "service-worker.js"}
    page = moved(files["index.html"].decode())
    files["index.html"] = page.replace("<title>Marubatsu", f"<title>Newer {number}").encode()
    return files | {"service-worker.js": service_worker(files)}


def test_under_any_path_it_installs_and_then_needs_no_network(open_browser, server, site):
    server.files = {f"some/where/{name}": file for name, file in site.items()}
    url, requests = f"{server.url}some/where/", []
    context = open_browser()
    context.on("request", lambda request: requests.append(request.url))
    tab = Tab(context.pages[0], url)
    tab.two_people()
    tab.play("b2")
    tab.page.evaluate(INSTALLED)
    assert tab.cdp.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert [each for each in requests if not each.startswith((url, "blob:"))] == []
    server.files = {}
    context = open_browser(offline=True)
    tab = Tab(context.pages[0])
    tab.cdp.send("Network.clearBrowserCache")
    tab.open(url).two_people()
    tab.play("a1")
    assert tab.saved_moves() == ["b2 a1"]


def test_an_update_is_taken_whole_at_the_next_start(open_tab, server, site):
    tab = open_tab()
    tab.page.evaluate(INSTALLED)
    tab.two_people()
    newer = next_version(site)
    server.files = newer | {"licences.txt": b"only half of it has arrived"}
    tab.page.evaluate(LOOKED)
    assert len(tab.page.evaluate(CACHES)) == 1
    assert (tab.page.evaluate(WAITING), tab.open().page.title()) == (False, "Marubatsu")
    tab.page.evaluate(LOOKED)
    tab.press("Classic")
    server.files = newer
    tab.page.evaluate(LOOKED)
    tab.wait(0.5)
    tab.play("b2")
    assert (tab.page.evaluate(WAITING), tab.page.title()) == (True, "Marubatsu")
    server.files = {}
    tab.wait_until_stored()
    assert (tab.open().page.title(), tab.saved_moves()) == ("Newer 1", ["b2"])
    tab = open_tab()
    assert (tab.page.title(), tab.saved_moves()) == ("Newer 1", ["b2"])
    tab.until(lambda: len(tab.page.evaluate(CACHES)) == 1)


def test_a_tab_that_stays_open_follows_updates_and_a_rollback_with_two_caches(
    open_tab, server, site
):
    tab = open_tab()
    tab.page.evaluate(INSTALLED)
    one, two = next_version(site, 1), next_version(site, 2)
    for files, title in ((one, "Newer 1"), (two, "Newer 2"), (one, "Newer 1")):
        server.files = files
        tab.page.evaluate(LOOKED)
        assert (tab.open().page.title(), len(tab.page.evaluate(CACHES))) == (title, 2)


@pytest.mark.parametrize("is_outdated", [False, True])
def test_a_cleared_cache_is_filled_again(open_tab, server, site, is_outdated):
    tab = open_tab()
    tab.page.evaluate(INSTALLED)
    if is_outdated:
        server.files = next_version(site)
        tab.page.evaluate(LOOKED)
    tab.page.evaluate("caches.keys().then(all => Promise.all(all.map(one => caches.delete(one))))")
    tab.open().until(lambda: tab.page.evaluate("caches.match('./').then(Boolean)"))
    server.files = {}
    tab.cdp.send("Network.clearBrowserCache")
    assert tab.open().find("Classic")


@pytest.mark.parametrize(
    ("script", "missing", "words"),
    [
        ("delete window.WebAssembly", "nothing", "needs WebAssembly"),
        ("HTMLCanvasElement.prototype.getContext = () => null", "nothing", "needs WebGL"),
        ("delete window.DecompressionStream", "nothing", "too old"),
        *(("", end, "download failed") for end in (".wasm", "bundle", "asm.js", "input.js")),
    ],
)
def test_what_is_missing_gets_a_sentence(open_browser, server, site, script, missing, words):
    server.files = {name: file for name, file in site.items() if not name.endswith(missing)}
    context = open_browser()
    context.add_init_script(script)
    tab = Tab(context.pages[0])
    tab.page.goto(server.url)
    tab.until(lambda: words in tab.cover())
    if not script:
        server.files = site
        tab.page.get_by_role("button", name="Try again").tap()
        tab.page.wait_for_selector("html[data-ready]")


def test_the_loading_screen_needs_nothing_but_the_page_and_shows_progress(open_browser, server):
    tab, held = Tab(open_browser().pages[0]), []
    tab.page.route("**/*.wasm", lambda route: held.append(route))
    tab.page.goto(server.url)
    assert tab.cover() == "Loading…"
    tab.until(lambda: held and 0.1 < tab.page.evaluate("the('progress').value") < 0.9)
    held[0].continue_()
    tab.page.wait_for_selector("html[data-ready]")
