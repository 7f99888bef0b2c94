"""The site under the known behaviour of each kind of phone."""

import pytest

from tests.support.browser import Tab, serving
from tests.support.phones import PHONES

REFUSE_TO_COPY = """navigator.clipboard.writeText = () => Promise.reject(new DOMException(""));
document.execCommand = () => false"""
LONGEST_GAP = """{ window.gap = 0; let last = performance.now();
const tick = () => { const now = performance.now(); gap = Math.max(gap, now - last); last = now;
  window.frames_seen = (window.frames_seen ?? 0) + 1; requestAnimationFrame(tick) }; tick() }"""


@pytest.mark.parametrize("phone", PHONES)
def test_each_phone_starts_and_gets_an_answer(open_tab, server, phone):
    tab = open_tab(**PHONES[phone]).open(f"{server.url}#play=classic&opponent=perfect")
    tab.skip_lesson()
    tab.play("a1")
    tab.until(lambda: tab.cells()["b2"] != "empty")
    tab.wait_until_stored()
    assert tab.open().until(tab.cells)["b2"] != "empty"  # the address has kept the game open


def test_a_game_from_a_chat_goes_on_in_another_browser(open_tab):
    ann, chat = open_tab("ann", **PHONES["android"]), open_tab("chat", **PHONES["chat"])
    chat.page.evaluate(REFUSE_TO_COPY)

    def move(tab, cell):
        tab.until(lambda: "Your move" in tab.status())
        tab.wait(0.4)
        tab.play(cell)
        tab.page.evaluate("window.shared = ''")
        tab.press("Send the link")
        if tab is chat:
            link = tab.until(lambda: tab.page.input_value("dialog textarea"))
            tab.page.click("dialog [value='']")
            tab.until(lambda: "It was not copied" in tab.status())
            return link
        return tab.until(lambda: tab.page.evaluate("shared"))

    ann.press("Friends", "Play by link", "Classic")
    link = move(ann, "a1")
    assert "?openExternalBrowser=1#" in link
    chat.page.goto("about:blank")
    chat.open(link).page.evaluate(REFUSE_TO_COPY)
    assert not any("Home Screen" in name for name in chat.names())
    ann.open(move(chat, "a2"))
    safari = open_tab("safari", **PHONES["ios18"]).open(chat.page.url)
    safari.press("I did")
    safari.open(move(ann, "b1"))
    ann.open(move(safari, "b2"))
    safari.open(move(ann, "c1"))
    safari.until(lambda: safari.find("Rematch"))
    assert ann.saved_moves() == safari.saved_moves() == ["a1 a2 b1 b2 c1"]


def test_an_iphone_pastes_by_hand_and_tells_of_a_cancelled_sheet(open_tab):
    tab = open_tab(**PHONES["installed"])
    tab.press("Friends", "Paste")
    tab.page.fill("dialog textarea", "https://example.org/#turn=mb1+mnk+b2&id=g")
    tab.page.click("dialog [value=paste]")
    tab.until(lambda: "Your move" in tab.status())
    tab.wait(0.5)
    tab.play("a1")
    tab.page.evaluate("window.sheetSays = 'AbortError'")
    tab.press("Send the link")
    tab.until(lambda: "Nothing was sent" in tab.status())


def test_without_jspi_frames_are_drawn_while_a_learner_trains(open_tab, server):
    tab = open_tab(**PHONES["ios16"])
    tab.page.evaluate(LONGEST_GAP)
    tab.open(f"{server.url}#play=four&opponent=qlearning&side=second").until(tab.cells)
    before = tab.page.evaluate("frames_seen")
    tab.until(lambda: set(tab.cells().values()) != {"empty"}, 120)
    assert tab.page.evaluate("frames_seen") > before + 20
    assert tab.python("shell.screen.session.match.outcome") is None


def test_lost_graphics_offer_a_reload(open_tab):
    tab = open_tab()
    lose = "the('canvas').getContext('webgl2').getExtension('WEBGL_lose_context')"
    tab.page.evaluate(f"{lose}.loseContext()")
    tab.until(lambda: "graphics" in tab.cover())
    assert tab.page.is_visible("#cover button")
    tab.errors.clear()


def test_a_stalled_download_offers_to_try_again(open_browser, server):
    page = open_browser().pages[0]
    page.clock.install()
    page.route("**/bundle", lambda route: None)
    page.goto(server.url)
    tab = Tab(page)
    tab.until(lambda: page.clock.fast_forward(21_000) or "download failed" in tab.cover())
    assert page.is_visible("#cover button")


def test_it_works_offline_although_the_host_adds_a_script(open_browser, site):
    page = site["index.html"].replace(b"</body>", b"<script>0</script></body>")
    with serving(site | {"index.html": page}) as server:
        tab = Tab(open_browser().pages[0], server.url)
        tab.until(lambda: "ready" in tab.python("str(shell.platform.offline_note())"))
    assert tab.open().is_ready()


def test_the_loading_screen_follows_the_language_and_the_theme(open_tab):
    tab = open_tab()
    tab.python("shell.change(language='ja', theme='light')")
    tab.until(lambda: tab.page.evaluate("document.documentElement.lang") == "ja")
    tab.wait(0.5)
    tab.wait_until_stored()
    tab.page.add_init_script(
        "addEventListener('DOMContentLoaded', () => { window.first = "
        "[document.documentElement.style.colorScheme, the('#cover p').textContent] })"
    )
    assert tab.open().page.evaluate("first") == ["light", "読み込み中…"]
