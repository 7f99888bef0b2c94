from importlib.util import find_spec
from pathlib import Path

from fontTools.ttLib import TTFont

from marubatsu.app import ASSETS
from tests.support.games import CATALOG
from tests.support.language import japanese
from tools.translations import templates


def spoken():
    for entry in CATALOG.strategies.values():
        for by_language in entry.character.says.values():
            for lines in by_language.values():
                yield from lines


def test_every_letter_has_a_glyph(open_app):
    from marubatsu.app.ui.drawing.text_layout import JAPANESE, font_for

    kivy = Path(find_spec("kivy").origin).parent / "data" / "fonts"
    for weight in ("Regular", "Bold"):
        paths = {
            "Roboto": kivy / f"Roboto-{weight}.ttf",
            JAPANESE: ASSETS / "fonts" / f"BIZUDPGothic-{weight}.ttf",
        }
        glyphs = {font: set(map(chr, TTFont(path).getBestCmap())) for font, path in paths.items()}
        for text in (
            *spoken(),
            *map("".join, templates()),
            *japanese().values(),
            "∞−–×…\xa0",
            "あ∞−–×○…\xa0",
        ):
            assert set(text) - {"\n"} <= glyphs[font_for(text)], text
        # Both levels of JIS X 0208, which with these four hold all the everyday kanji.
        codes = [bytes([row, cell]) for row in range(0xB0, 0xF5) for cell in range(0xA1, 0xFF)]
        kanji = {code.decode("euc-jp", "ignore") for code in codes} - {""} | set("𠮟塡剝頰")
        assert len(kanji) == 6359
        assert kanji <= glyphs[JAPANESE]


def test_a_text_of_several_scripts_is_drawn_in_both_fonts(open_app):
    from marubatsu.app.ui.drawing.text_layout import JAPANESE, one_line, runs

    def width(text):
        return one_line(text, 20, 999, bold=False).width

    assert runs("Ελληνικά Việt 日本語○") == [("Ελληνικά Việt ", "Roboto"), ("日本語○", JAPANESE)]
    assert abs(width("[b]Việt日本語") - width("[b]Việt") - width("日本語")) <= 2
    assert width("a\x1b\ud83d") == width(r"a\x1b\ud83d")
