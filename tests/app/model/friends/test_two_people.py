"""Games, scores and who starts next belong to their pair."""

import pytest

from marubatsu.app.model.friends.two_people import TwoPeople
from marubatsu.app.model.play.pairs import Pairs
from marubatsu.app.model.play.session import Session


@pytest.fixture
def meet(services):
    def meet(*names):
        people = TwoPeople(services, services.catalog.mode("classic"))
        for person, name in enumerate(names):
            people.rename(person, name)
        return people

    return meet


def finish(services, people):
    session = Session(services, people.confirm())
    for cell in ("a1", "a2", "b1", "b2", "c1"):
        session.tap(cell)
    return session.names[0]


def scores(services):
    return [pair.summary for pair in Pairs(services.archive.progress).all()]


def test_another_name_is_another_pair(services, meet):
    pairs = ["AB", "AC", "ba", "AC", "AB"]
    assert "".join(finish(services, meet(*names)) for names in pairs) == "AAbCA"
    assert sorted(scores(services)) == ["A 1 – 1 C", "b 1 – 2 a"]


def test_a_correction_keeps_the_score_and_frees_the_old_name(services, meet):
    finish(services, meet("Ann", "Bne"))
    people = meet("Ann", "Ben")
    assert people.correction.endswith("from Ann 1 – 0 Bne to Ann 1 – 0 Ben.")
    people.correct()
    assert (finish(services, people), finish(services, meet("Ann", "Bne"))) == ("Ben", "Ann")
    assert scores(services) == ["Ann 1 – 1 Ben", "Ann 1 – 0 Bne"]


def test_each_pair_has_its_own_waiting_game(services, meet):
    for names, cell in (("AB", "a1"), ("CD", "b2")):
        assert not meet(*names).goes_on
        Session(services, meet(*names).confirm()).tap(cell)
    session = Session(services, meet("B", "A").confirm())
    assert (session.match.notation(), session.names) == ("a1", ("A", "B"))
    session.after_warning("give up")
    assert session.remark == "Tap again, and B gives up: A wins"
