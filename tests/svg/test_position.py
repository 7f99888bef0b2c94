"""Positions and text as SVG."""

from xml.etree.ElementTree import fromstring

import pytest

from marubatsu.svg.elements import PALE, add_text, as_text, document
from marubatsu.svg.position import draw_position
from tests.support.games import CATALOG


def drawn(mode, moves, settings=None, **options):
    game = CATALOG.game(mode, seed=0, **settings or {})
    return draw_position(game, game.position(moves), 100, **options)


def texts(group):
    return [each.text for each in group.iter("text")]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("</text><b>&amp; ○×", "</text><b>&amp; ○×"),
        ("a\x00\x1b\ud800\uffff\u202e", r"a\x00\x1b\ud800\uffff\u202e"),
    ],
)
def test_text_stays_text(text, shown):
    page = document(10, 10, text)
    add_text(page, text, 0, 0, 1, id=text)
    title, _, line = fromstring(as_text(page).encode())
    assert (title.text, line.text, line.get("id"), len(line)) == (shown, shown, shown, 0)


def test_marks_names_and_highlights_are_on_their_cells():
    group = drawn("classic", "a1 c2", highlight=["b3"])
    assert [(ring.get("cx"), ring.get("cy")) for ring in group.iter("circle")] == [("250", "150")]
    assert [(box.get("x"), box.get("y")) for box in group.iter("rect")] == [("106", "206")]
    assert texts(group) == list("abc123")


def test_weights_stones_and_every_piece_are_shown():
    weights = {"weights": [1, -2, 3, 4, 5, 6, 7, 8, 9]}
    assert texts(drawn("weighted", "", weights, names=False))[:3] == ["1", "−2", "3"]
    assert [each.get("fill") for each in drawn("gomoku", "h8 i9").iter("circle")] == [
        "#000",
        "#fff",
    ]
    assert sorted(texts(drawn("stacking", "Sa1 Ma1 La1", names=False))) == sorted("SML" * 4)


def test_ultimate_shades_the_board_to_play_in():
    shaded = [box for box in drawn("ultimate", "f4").iter("rect") if box.get("fill") == PALE]
    assert [(box.get("x"), box.get("y"), box.get("width")) for box in shaded] == [
        ("600", "0", "300")
    ]
