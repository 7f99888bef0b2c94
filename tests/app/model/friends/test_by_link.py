from dataclasses import replace
from random import Random

import pytest

from marubatsu.app.model.friends.by_link import begin, link_games, link_of, receive
from marubatsu.app.model.play.kinds.by_link import link_setup
from marubatsu.app.model.play.session import Session
from marubatsu.errors import MarubatsuError
from marubatsu.formats.link import Link, find_link
from marubatsu.storage.archive import Archive
from marubatsu.storage.topics.results import TALLIES
from tests.support.games import CATALOG


def opened(services, record):
    return Session(services, link_setup(services.catalog, record))


def turn(moves):
    return Link("turn", f"mb1 mnk {moves}", {"id": "g"})


@pytest.mark.parametrize("mode", [name for name, mode in CATALOG.modes.items() if not mode.tricks])
def test_two_devices_play_a_whole_game(services, home, mode):
    folders, rng = [home / "ann", home / "ben"], Random(0)

    def device(side):
        return replace(services, archive=Archive(folders[side]))  # started anew for each move

    play, side = opened(device(0), begin(device(0), CATALOG.mode(mode).game)), 0
    while not play.match.outcome:
        game, state = play.match.game, play.match.state
        play.make(rng.choice(game.winning_moves(state) or game.candidates(state)[:4]))
        assert not play.takes_moves
        side = 1 - side
        record, notice = receive(
            device(side), find_link(link_of(play.services, play.record).at(""))
        )
        play = opened(device(side), record)
        assert (notice, record.player, play.match.game) == ("", side, game)
    (ann,), (ben,) = (link_games(device(side)) for side in (0, 1))
    assert (ann.moves, ann.outcome) == (ben.moves, ben.outcome)
    assert not any(device(0).archive.progress.all(TALLIES))


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("b2", "an old one"),
        ("b2 a1", "nothing new"),
        ("b2 a2 c3", "does not fit"),
        ("b2 a1 second-resigns", "does not fit"),
    ],
)
def test_a_link_that_does_not_go_on_changes_nothing(services, moves, why):
    opened(services, receive(services, turn("b2"))[0]).tap("a1")
    before = link_games(services)
    assert why in receive(services, turn(moves))[1]
    with pytest.raises(MarubatsuError, match="moves of yours"):
        receive(services, turn("b2 a1 c3 a2 a3"))
    assert link_games(services) == before


@pytest.mark.parametrize("moves", ["b2 b2", "b2 wind:-b2 a1", "b2 z9"])
def test_an_illegal_game_is_refused(services, moves):
    with pytest.raises(MarubatsuError):
        receive(services, turn(moves))
    assert link_games(services) == []
