"""Nothing that was played is lost."""

import os
import signal

from tests.support.browser import COPY_THE_GAME, COUNT_WRITES, Tab
from tests.support.paths import ROOT

FIXTURE = ROOT / "tests" / "fixtures" / "format-2"


def test_a_move_survives_a_killed_browser(open_tab, jspi):
    tab = open_tab(jspi=jspi)
    tab.two_people()
    for cell in ("b2", "a1", "c3"):
        tab.play(cell)
    tab.wait_until_stored()
    browser = tab.page.context.browser.new_browser_cdp_session()
    for process in browser.send("SystemInfo.getProcessInfo")["processInfo"][::-1]:
        os.kill(process["id"], signal.SIGKILL)
    assert open_tab().saved_moves() == ["b2 a1 c3"]


def test_a_move_survives_a_closed_tab(open_tab, server):
    tab = open_tab()
    tab.two_people()
    tab.play("b2")
    other = tab.page.context.new_page()
    tab.page.close()
    assert Tab(other, server.url).saved_moves() == ["b2"]


def test_a_second_tab_takes_over_and_the_first_can_no_longer_write(open_tab, server):
    deaf = "BroadcastChannel.prototype.postMessage = () => {}"  # as to a tab that is asleep
    first = open_tab(script=deaf)
    first.two_people()
    first.play("b2")
    first.wait_until_stored()
    second = Tab(first.page.context.new_page(), server.url)
    second.two_people()
    second.play("a1")
    second.wait_until_stored()
    first.tap("c3")
    first.until(lambda: "another tab" in first.cover())
    first.page.get_by_role("button", name="Play here").tap()
    first.page.wait_for_selector("html[data-ready]")
    assert first.saved_moves() == ["b2 a1"]


def test_the_first_tab_is_told_at_once(open_tab, server):
    first = open_tab()
    Tab(first.page.context.new_page(), server.url)
    first.until(lambda: "another tab" in first.cover())


def test_where_storage_is_refused_it_says_so_and_plays_on(open_tab):
    tab = open_tab(script="indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    tab.until(lambda: any("not storing your games" in name for name in tab.names()))
    tab.press("Carry on", "Classic", "Skip")
    tab.wait(0.5)
    tab.play("b2")


def test_a_dropped_connection_is_no_failure(open_tab):
    spy = """const begin = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...all) { return begin.apply(db = this, all) }"""
    tab = open_tab(script=spy)
    tab.two_people()
    tab.page.evaluate("db.close()")
    tab.play("b2")
    tab.wait_until_stored()
    assert (tab.cells()["b2"], tab.open().saved_moves()) == ("cross", ["b2"])


def test_a_full_store_is_told_of_and_written_once_there_is_room(open_tab):
    aborts = """const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...all) {
      put.apply(this, all);
      if (sessionStorage.isFull) this.transaction.abort();
    }"""
    tab = open_tab(script=aborts)
    tab.two_people()
    tab.page.evaluate("sessionStorage.isFull = 'yes'")
    tab.tap("b2")
    tab.press("Carry on")
    tab.wait(0.5)
    tab.play("a1")
    tab.page.evaluate("sessionStorage.isFull = ''")
    tab.wait(11)  # two tries
    assert tab.open().saved_moves() == ["b2 a1"]


def test_safari_is_told_once_how_to_keep_its_games(open_tab):
    safari = """Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'});
    navigator.storage.persist = async () => { window.asked = true; return false }"""
    tab = open_tab(script=safari)
    tab.two_people()
    tab.play("b2")
    tab.press("Back", "Play")
    tab.until(lambda: any("Add to Home Screen" in name for name in tab.names()))
    assert tab.page.evaluate("asked")
    tab.wait_until_stored()
    tab.open().wait(1.5)
    assert tab.find("Lab")


def test_format_1_of_the_browsers_storage_opens(open_browser, server):
    """Written here without the page's own code. It must never change."""
    page = open_browser().pages[0]
    page.goto(f"{server.url}manifest.json")
    files = {path.name: list(path.read_bytes()) for path in FIXTURE.iterdir()}
    write = """files => new Promise(done => {
      const opening = indexedDB.open('marubatsu', 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore('tabs').put('1-2-3-4', 'stamp');
        const store = opening.result.createObjectStore('files');
        for (const name in files) store.put(new Uint8Array(files[name]), name);
      };
      opening.onsuccess = () => done(opening.result.close());
    })"""
    page.evaluate(write, files)
    tab = Tab(page, server.url)
    assert (len(tab.saved_moves()), bool(tab.find("その他"))) == (4, True)


def test_a_backup_moves_a_player_and_a_wrong_file_is_refused(open_tab, write):
    old = open_tab("old")
    old.two_people()
    old.play("b2")
    with old.page.expect_download() as download:
        old.press("Back", "More", "Back up")
    new = open_tab("new")
    new.two_people()
    new.play("a1")
    new.press("Back", "More")
    for file, words in (
        (write("no", "a.zip"), "not a backup"),
        (download.value.path(), "added: 1"),
    ):
        with new.page.expect_file_chooser() as chooser:
            new.press("Restore")
        chooser.value.set_files(file)
        new.until(lambda words=words: any(words in name for name in new.names()))
        new.press("Carry on")
    assert new.open().saved_moves() == ["a1", "b2"]


def test_files_come_back_as_they_were_left_however_they_were_changed(open_tab):
    tab = open_tab()
    start = "import random; folder = shell.platform.folder; rng = random.Random({})\n"
    change = """
for name in rng.sample("abc", 2):
    path, size = folder / name, rng.choice([0, 1, 4095, 4096, 4097, 20000])
    path.touch()
    with path.open("r+b") as file:
        file.seek(rng.randrange(9000)), file.write(rng.randbytes(size))
        rng.random() < 0.4 and file.truncate(rng.choice([0, 4096, 5000, 30000]))
    rng.random() < 0.3 and path.replace(folder / rng.choice("abc"))
    rng.random() < 0.2 and path.unlink(missing_ok=True)
"""
    look = "repr([(path.name, path.read_bytes()) for path in sorted(folder.glob('?'))])"
    for seed in range(24):
        left = tab.python(start.format(seed) + change + look)
        tab.wait(0.05)
        if seed % 8 == 7:
            tab.wait_until_stored()
            assert tab.open().python(start.format(0) + look) == left


def test_a_move_writes_as_little_in_a_large_store_as_in_a_small_one(open_tab):
    tab = open_tab(script=COUNT_WRITES)
    tab.two_people()
    tab.play("b2")
    tab.python(COPY_THE_GAME.format(2000))
    tab.wait(1)
    tab.wait_until_stored()
    assert tab.page.evaluate("written") > 1_000_000
    tab.page.evaluate("written = 0")
    tab.play("a1")
    assert 0 < tab.page.evaluate("written") < 100_000  # and it was written before it showed
