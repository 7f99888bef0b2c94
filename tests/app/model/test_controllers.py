"""What the screens offer and open, without a window."""

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.explain.slides import Slide, Slideshow
from marubatsu.app.model.history.past_games import PAGE, PastGames
from marubatsu.app.model.history.statistics import Statistics
from marubatsu.app.model.home.shelf import Shelf
from marubatsu.app.model.input.move_input import Aim
from marubatsu.app.model.input.selection import Selection
from marubatsu.app.model.lab.arena import ArenaController
from marubatsu.app.model.lab.menu import LabMenu
from marubatsu.app.model.lab.watch import WatchController
from marubatsu.app.model.opponents.picker import OpponentPicker
from marubatsu.app.model.play.buttons import game_buttons
from marubatsu.app.model.preferences import Choice


def buttons(session):
    offered = game_buttons(session, dict.fromkeys(["review", "reveal", "album", "go on"], print))
    return [each.text for each in offered if each.enabled]


def test_the_buttons_follow_the_phase(open_session):
    session = open_session(opponent="random")
    assert buttons(session) == ["Hint", "Give up"]
    session.tap("b2")
    assert buttons(session) == ["Undo", "Give up"]
    session.resign()
    assert buttons(session) == ["Review", "Try again"]


def test_home_shows_every_unfinished_game(services, open_session):
    assert not any(tile.waiting for tile in Shelf(services).tiles)
    open_session(opponent="random").tap("b2")
    open_session("ultimate", opponent="random").tap("e5")
    waiting = {t.mode.name: t.waiting.marks for t in Shelf(services).tiles if t.waiting}
    assert waiting == {"classic": {"b2": 0}, "ultimate": {"e5": 0}}


def test_an_opponent_is_remembered_only_once_confirmed(services, open_session):
    picker = OpponentPicker(services, open_session())
    picker.pick(opponent="random", side="second")
    assert not services.preferences.current.choices
    assert picker.confirm().choice == Choice("random", "second")
    assert services.preferences.current.choices == {"classic": Choice("random", "second")}


def test_statistics_and_past_games_show_what_was_played(services, open_session):
    session = open_session(opponent="random")
    for _ in range(PAGE + 1):
        session.tap("b2")
        session.resign()
        session.play_again()
    statistics, past = Statistics(services), PastGames(services)
    assert statistics.chart == ["loss"] * (PAGE + 1)
    assert [row.amounts for row in statistics.sections["Classic"]] == [(0, 0, PAGE + 1)]
    games, has_older = past.read()
    assert (len(games), has_older) == (PAGE, True)
    assert past.caption(games[0])[0] == "Classic · You gave up"
    past.page += 1
    games, has_older = past.read()
    assert (len(games), has_older) == (1, False)


def test_a_full_selection_takes_no_more():
    selection = Selection(["a", "b"], fewest=2, most=2)
    assert (selection.toggle("c"), selection.picked) == (False, ["a", "b"])
    selection.toggle("b")
    assert (selection.picked, selection.is_enough) == (["a"], False)


def test_a_small_cell_takes_two_taps_in_a_row():
    aim = Aim("a1")
    plays = [aim.tap(cell, is_small=True) for cell in ("a1", "b1", "b1", "b1")]
    assert plays == [False, False, True, False]
    assert aim.tap("c1", is_small=False)


def test_slides_run_on_except_after_a_step_back(pending):
    picture = Picture(3, 3, {})
    show = Slideshow(pending, [Slide(picture, "one", 1), Slide(picture, "two")])
    show.go(0)
    pending.run()
    back, done = show.buttons(print)
    assert (show.status().detail, done.text) == ("2 / 2", "Done")
    back.act()
    pending.run()
    assert show.status().headline == "one"


def test_watch_lights_the_side_to_move_at_the_cursor(services, pending):
    watch = WatchController(LabMenu(services).context)
    watch.context.choose("watch", ["random"])
    watch.activate()
    watch.step()
    pending.run()
    assert [seat.lit for seat in watch.seats()] == [False, True]
    watch.back()
    assert [seat.lit for seat in watch.seats()] == [True, False]


def test_the_arena_shows_no_rating_before_a_game(services):
    arena = ArenaController(LabMenu(services).context)
    best = arena.arena.standings()[0]
    assert arena.rating_row(1, best) == (f"1. {arena.context.title(best.strategy)}", "")


def test_the_lab_keeps_its_position_and_strategies_through_a_reload(services, pending):
    menu = LabMenu(services)
    menu.choose_mode("misere")
    menu.context.go_to("a1 b2")
    menu.context.choose("compare", ["random", "minimax"])
    services.reload(list, list)
    pending.run()
    menu.follow_reload()
    context = menu.context
    assert (context.mode.name, context.position.notation()) == ("misere", "a1 b2")
    assert context.chosen("compare") == context.chosen("watch") == ["random", "minimax"]
    assert context.chosen("tree") == ["minimax"]


def test_statistics_are_by_opponent_and_leave_out_what_did_not_count(services, open_session):
    for mode, opponent, is_helped in (
        *[("classic", "adaptive", False)] * 2,
        ("classic", "expert", True),
        ("classic", "human", False),
        ("rigged", "cheater", False),
    ):
        session = open_session(mode, opponent=opponent, side="first")
        session.kind.save(assisted=is_helped)
        session.match.replay("a1 a2 b1 b2")
        session.tap("c1")
    statistics = Statistics(services)
    assert statistics.chart == ["win", "win"]
    ((heading, rows),) = statistics.sections.items()
    assert heading == "Classic · Best streak 2"
    assert {row.title for row in rows} == {"Random", "Drowsy"}
