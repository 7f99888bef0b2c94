"""Inventing a game."""

from random import Random

import pytest

from marubatsu.analysis.balance import Balance, weigh
from marubatsu.app.model.drafts import Drafts
from marubatsu.app.model.invent import verdict
from marubatsu.app.model.invent.choices import GROUPS, STARTERS
from marubatsu.app.model.invent.invention import GameDraft, Invention
from marubatsu.config.own.pasted import offered
from marubatsu.games.variant import Variant


@pytest.fixture
def invent(services):
    return lambda: Invention(services, services.catalog.mode("custom"))


def weighed(game, games=20):
    return [each for each in weigh(game, games, proof=5) if each][-1]


def test_every_setting_is_offered():
    offered_keys = {"holes", *(choice.key for group in GROUPS.values() for choice in group)}
    assert len(offered_keys) == len(Variant.__dataclass_fields__)


def test_any_change_is_taken_or_explained_and_the_draft_lasts(invent):
    invention, rng = invent(), Random(0)
    choices = [choice for group in GROUPS.values() for choice in group]
    for _ in range(150):
        before, choice, invention.remark = invention.game, rng.choice(choices), ""
        if rng.random() < 0.1:
            invention.tap(rng.choice(before.cells))
        elif choice.steps:
            invention.step(choice, rng.choice((-1, 1)))
        else:
            now = invention.draft.rules[choice.key]
            invention.change(
                choice.key, rng.choice([*choice.options]) if choice.options else not now
            )
        assert not invention.remark or invention.game == before
        assert invention.sentences()
    assert invent().game == invention.game


def test_a_clash_names_both_settings(invent):
    (invention := invent()).change("marks", 3)
    invention.change("gravity", True)
    assert invention.remark == "“Marks each” does not go with “Marks fall”"


@pytest.mark.parametrize("title", STARTERS)
def test_each_starter_is_a_game(invent, title):
    (invention := invent()).start_from(title, STARTERS[title])
    assert invention.game.changed == STARTERS[title]


def test_other_rules_are_saved_as_another_game_and_a_link_brings_the_same_one(invent, services):
    invention = invent()
    for gravity in (True, False):
        invention.change("gravity", gravity)
        invention.save()
    saved = {n: m.game for n, m in services.sources().load().modes.items() if m.own}
    assert sorted(game.gravity for game in saved.values()) == [False, True]
    offer = offered(invention.link().value, services.sources())
    assert (offer.is_known, saved[offer.entry.name]) == (True, invention.game)


@pytest.mark.parametrize(
    ("game", "proof", "flaw"),
    [
        (Variant(4, 4, 3), "Proved: the first side wins in 3 moves", "first"),
        (Variant(holes=("b2",)), "Proved: best play is a draw", "draws"),
    ],
)
def test_the_verdict(game, proof, flaw):
    found = weighed(game)
    assert (verdict.best_play(found, game), found.flaw, found.games) == (proof, flaw, 20)
    assert found.first + found.draw + found.second == pytest.approx(1)


def test_a_named_draft_outlasts_a_starter(invent, services):
    (invention := invent()).rename("Ring")
    invention.start_from("Wild", STARTERS["Wild"])
    drafts = Drafts(services.archive.progress, GameDraft).all()
    assert sorted(each.title for each in drafts.values()) == ["Ring", "Wild"]


def test_a_title_that_is_taken_gets_a_number(invent):
    (invention := invent()).start_from("Infinite", {"marks": 3})
    assert invention.save() == ["Infinite 2 is now on your home screen."]


@pytest.mark.parametrize("mode", ["gomoku", "cube"])
def test_thinking_pays_on_a_board_too_wide_to_search_whole(services, mode):
    *_, found = filter(None, weigh(services.catalog.game(mode), 32, proof=0.01))
    assert found.skill > 0.58


def test_advice_is_marked_as_provisional_until_all_games_are_played(services):
    invention = Invention(services, services.catalog.mode("custom"))
    for games, words in ((9, "So far: Too many draws"), (60, "Too many draws")):
        invention.balance = Balance(games=games, draw=1)
        assert invention.advice.headline.startswith(words)
