"""All that is not a plain tap."""

from io import BytesIO
from random import Random

from PIL import Image


def test_back_closes_one_screen_at_a_time_and_leaves_only_from_home(open_tab):
    tab = open_tab()
    tab.press("More", "Settings")
    tab.page.go_back()
    tab.until(lambda: tab.find("Past games"))
    tab.press("Play")
    tab.until(lambda: tab.page.evaluate("history.state.depth") == 0)
    tab.page.go_forward()
    tab.until(lambda: tab.page.evaluate("history.state.depth") == 0)
    assert tab.find("Classic")
    tab.page.go_back()
    assert tab.page.url == "about:blank"


def test_a_cancelled_touch_is_no_move(open_tab):
    tab = open_tab()
    tab.two_people()
    cell = tab.find("b2")
    tab.touch("Start", (cell["x"], cell["y"]))
    tab.touch("Cancel")
    tab.play("a1")
    assert tab.saved_moves()[0] == "a1"


def test_turning_and_safe_areas(open_tab):
    tab = open_tab()
    tab.press("Classic")
    tab.page.set_viewport_size({"width": 844, "height": 390})
    tab.cdp.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 90, "bottom": 30}})

    def fits():
        return all(
            90 <= each["x"] - each["width"] / 2 < 844 and each["y"] + each["height"] / 2 <= 360
            for each in tab.elements()
        )

    tab.until(fits)
    tab.play("a3")


def test_the_wheel_and_the_keys(open_tab):
    tab = open_tab(is_mobile=False, has_touch=False, size=(390, 640))
    before = tab.find("Classic")["y"]
    tab.page.mouse.move(200, 400)
    tab.page.mouse.wheel(0, 100)
    tab.until(lambda: abs(tab.find("Classic")["y"] - (before - 100)) < 2)
    tab.page.get_by_role("button", name="Classic").first.dispatch_event("click")
    tab.until(tab.cells)
    for key in ("Enter", "ArrowUp", "ArrowLeft", "Enter"):
        tab.page.keyboard.press(key)
        tab.wait(0.3)
    tab.until(lambda: tab.cells()["a1"] == "cross")
    tab.page.keyboard.press("Escape")
    tab.until(lambda: tab.find("Lab"))


def test_a_pinch_zooms(open_tab):
    tab = open_tab()
    tab.press("Gomoku")
    tab.skip_lesson()
    cell = tab.find("h8")
    for kind, reach in (("Start", 30), ("Move", 45), ("Move", 60)):
        tab.touch(kind, (cell["x"] - reach, cell["y"]), (cell["x"] + reach, cell["y"]))
    tab.touch("End")
    tab.until(lambda: tab.find("h8")["width"] > 1.8 * cell["width"])


def test_a_name_is_composed_in_japanese_and_stays_text(open_tab):
    tab = open_tab()
    tab.press("Friends", "Two people", "Player 1")
    composing = {"text": "さくら", "selectionStart": 3, "selectionEnd": 3}
    tab.cdp.send("Input.imeSetComposition", composing)
    tab.cdp.send("Input.insertText", {"text": "櫻"})
    tab.page.keyboard.type("<b> 5")
    tab.page.keyboard.press("Backspace")
    tab.page.keyboard.type("7")
    tab.page.keyboard.press("Enter")
    tab.press("Start")
    tab.skip_lesson()
    tab.until(lambda: "櫻<b> 7 to move" in tab.status())


def test_copy_and_paste(open_tab):
    tab = open_tab(permissions=["clipboard-read", "clipboard-write"])
    tab.page.evaluate("navigator.clipboard.writeText('mb1 classic b2 a1')")
    tab.press("More", "Past games", "Paste", "Share", "Copy as a line")
    tab.until(lambda: tab.page.evaluate("navigator.clipboard.readText()") == "mb1 mnk b2 a1")


def test_with_no_secure_context_it_plays_and_pastes_into_a_box(open_tab):
    """As over plain HTTP on a local network."""
    gone = ("clipboard", "serviceWorker", "storage", "locks", "share")
    tab = open_tab(script="".join(f"delete Navigator.prototype.{name};" for name in gone))
    tab.press("Lab", "Import YAML")
    tab.page.get_by_label("Paste here").fill("modes:\n  wide: {game: mnk, title: 広場}")
    tab.page.get_by_role("button", name="Paste", exact=True).tap()
    tab.until(lambda: "Saved as pasted_001.yaml." in tab.names())
    tab.wait_until_stored()
    assert tab.open().find("広場")


def test_a_picture_is_a_download(open_tab):
    tab = open_tab()
    tab.press("You cannot win.")
    tab.skip_lesson()
    tab.play_out(Random(0))
    with tab.page.expect_download() as download:
        tab.press("Save a picture")
    with Image.open(download.value.path(), formats=["png"]) as picture:
        assert picture.size == (1200, 675)
        assert (90, 176, 255, 255) in dict(map(reversed, picture.getcolors(10**6)))  # its marks


def test_the_screen_returns_after_the_graphics_were_lost(open_tab):
    tab = open_tab()
    tab.press("More")

    def seen():
        return Image.open(BytesIO(tab.page.screenshot())).tobytes()

    tab.wait(1)
    before = seen()
    tab.page.evaluate("""async () => {
      const gl = document.querySelector('canvas').getContext('webgl2');
      const switches = gl.getExtension('WEBGL_lose_context');
      switches.loseContext();
      await new Promise(done => setTimeout(done, 500));
      switches.restoreContext();
    }""")
    tab.wait(1)
    tab.until(lambda: seen() == before, 20)
    tab.errors[:] = [error for error in tab.errors if "WebGL" not in error]
