import pickle
import re
from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import marubatsu as mb
from marubatsu.app.model.display.language import Translator
from marubatsu.app.model.display.wrap import wrap
from marubatsu.app.ui.platform import this_device
from marubatsu.text import Multilingual, Plural, Text
from tests.support.language import japanese
from tools.translations import templates


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_text_is_translated_and_compiled():
    """`uv run python -m tools.translations` brings the catalogue up to date."""
    written, translate = japanese(), Translator("ja")
    assert set(written) == set(templates())
    for english, translation in written.items():
        assert re.search(r"[^\x00-\x7f]", translation), english
        if isinstance(english, tuple):
            assert fields(english[0]) <= fields(translation) == fields(english[1])
            values = dict.fromkeys(fields(translation), "x") | {"n": 1}
            assert translate(Plural(*english, **values)) == translation.format(**values)
        else:
            assert fields(translation) == fields(english)
            assert translate(Text(english)) == translation


@pytest.mark.parametrize(("n", "words"), [(0, "0 points"), (1, "1 point"), (-1, "-1 points")])
def test_a_number_chooses_its_noun(n, words):
    text = Plural("{n} point", "{n} points", n=n)
    assert (text, Translator("en")(text), pickle.loads(pickle.dumps(text))) == (words,) * 3


@pytest.mark.parametrize(
    ("env", "language"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "en_GB"}, "en"),
        ({"LANGUAGE": "fr:ja:en", "LC_ALL": "en_US"}, "ja"),
        ({"LANGUAGE": "", "LANG": "ja"}, "ja"),
        ({"LANG": "de_DE"}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
    ],
)
def test_the_system_language(monkeypatch, env, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, env.get(name, ""))
    assert this_device().language == language


def test_android_is_asked_for_its_language(monkeypatch, write):
    fake = "class J:\n getDefault = classmethod(lambda c: c)\n getLanguage = lambda: 'ja'\n"
    monkeypatch.syspath_prepend(write(f"{fake}autoclass = lambda name: J", "jnius.py").parent)
    monkeypatch.setenv("ANDROID_ARGUMENT", "")
    monkeypatch.setenv("ANDROID_PRIVATE", "/data/files")
    monkeypatch.setenv("LANGUAGE", "C")
    assert this_device().language == "ja"


def test_reasons_are_translated_but_a_users_words_are_not(catalog, classic):
    translate = Translator("ja")
    reason = catalog.strategy("textbook").exec(mb.Turn(classic, classic.start())).reason
    assert (str(reason), translate(reason)) == ("Takes the centre", "中央を取る")
    assert translate(Text("{name} wins", name="Classic {x}")) == "Classic {x}の勝ち"
    assert translate(Multilingual({"en": "Mine", "ja": "私の"})) == "私の"


def test_japanese_breaks_between_phrases():
    assert wrap("その粘り強さ、尊敬します。", 8, len) == ["その粘り強さ、", "尊敬します。"]
    assert wrap("あいうえお。", 5, len) == ["あいうえ", "お。"]


@given(st.text("ab あ漢ー。「」、"), st.integers(1, 12))
def test_wrapping_loses_nothing(text, width):
    assert "".join(wrap(text, width, len)).replace(" ", "") == text.replace(" ", "")
