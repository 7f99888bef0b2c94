"""Today's puzzle, and the days in a row."""

from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

import marubatsu as mb
from marubatsu.app.model.puzzles.daily import DailyPuzzle
from marubatsu.app.model.puzzles.days import Days
from marubatsu.app.model.puzzles.solving import Solving
from marubatsu.storage.archive import Archive
from marubatsu.storage.topics.puzzles import ON_THE_DAY, SolvedDay
from tests.app.model.puzzles.test_solving import GAMES, solve


def on(services, when):
    return DailyPuzzle(services, datetime.fromisoformat(f"2027-{when}"))


def test_it_takes_every_game_in_turn_and_is_new_for_three_months(services):
    start = datetime.fromisoformat("2027-01-01T12:00Z")
    tasks = [DailyPuzzle(services, day=start.date() + timedelta(n)).task for n in range(91)]
    assert sorted(task.mode for task in tasks[:7]) == sorted(GAMES)
    assert len({(task.mode, task.moves) for task in tasks}) == 91
    assert min(len(task.game.moves(task.game.position(task.moves))) for task in tasks) >= 4
    assert max(len(task.moves.split()) for task in tasks) < 60


def test_it_is_the_same_in_every_zone_and_whatever_a_user_has_configured(services, write):
    Days(services.archive.progress).mark(date(2020, 1, 1), "classic")
    changed = mb.load(write("modes: {classic: {game: {type: mnk, width: 4}}}"))
    for day in range(1, 8):
        here = on(services, f"03-0{day}T00:01+09:00").task
        assert on(replace(services, catalog=changed), f"03-0{day}T23:59-08:00").task == here


@pytest.mark.parametrize("day", range(1, 8))
def test_a_newcomer_warms_up_once(services, pending, home, day):
    daily = on(services, f"03-0{day}T12:00Z")
    assert daily.task.moves == DailyPuzzle(services, day=daily.day).task.moves
    solving = Solving(services, daily, daily.current())
    assert solving.task.plies <= 2
    while solving.task is not daily.task:
        assert solving.task.note
        assert len(solving.game.moves(solving.state)) >= 4
        assert len(solving.task.moves.split()) < 45
        solve(solving, pending)
        assert not daily.days.is_solved(daily.day)
        assert solving.next()
    solve(solving, pending)
    assert not solving.next()
    restarted = replace(services, archive=Archive(home))
    assert on(restarted, f"03-0{day}T13:00Z").days.is_solved(daily.day)
    next_week = on(restarted, f"03-{day + 7:02}T12:00Z")
    assert next_week.current() is next_week.task


@pytest.mark.parametrize(
    ("solved", "now", "run"),
    [
        ("03-01T09:00Z 03-02T23:59Z", "03-03T00:01Z", 2),
        ("03-01T09:00Z 03-02T09:00Z 03-02T10:00Z", "03-02T11:00Z", 2),
        ("03-01T09:00Z 03-02T09:00Z", "03-04T09:00Z", 0),
        ("03-01T09:00Z 03-03T09:00Z 03-04T09:00Z", "03-04T09:00Z", 2),
        # Los Angeles to Sydney has no 3 March, and on the way back a date comes twice.
        ("03-01T20:00-08 03-02T20:00-08", "03-04T08:00+11", 2),
        ("03-01T20:00-08 03-02T20:00-08 03-04T08:00+11", "03-05T08:00+11", 3),
        ("03-01T08:00+11 03-02T08:00+11 03-03T01:00+11", "03-02T20:00-08", 3),
        # Neither summer time nor a shorter flight skips a date.
        ("03-11T20:00-05 03-12T20:00-05", "03-14T20:00-04", 0),
        ("03-01T20:00Z 03-02T20:00Z", "03-04T08:00+09", 0),
        # A clock that was wrong for a while.
        ("03-01T09:00Z 03-02T09:00Z 11-20T09:00Z 01-01T09:00Z 03-03T09:00Z", "03-03T10:00Z", 3),
    ],
)
def test_days_in_a_row(services, solved, now, run):
    for when in solved.split():
        daily = on(services, when)
        daily.finished(daily.task, flawless=False)
    assert on(services, now).days.run == run


def test_a_damaged_day_is_left_out_and_told_of(services):
    services.archive.progress.write(ON_THE_DAY, "yesterday", SolvedDay("classic", 0))
    assert not on(services, "03-01T09:00Z").days.solved()
    assert services.take_notices() == ["Some of your progress cannot be read, and is left out."]


def test_a_hint_is_remembered_for_the_day(services):
    daily = on(services, "03-01T09:00Z")
    Solving(services, daily, daily.task).ask_for_hint()
    assert (daily.task.was_helped, on(services, "03-01T10:00Z").task.was_helped) == (False, True)


def test_a_past_day_can_be_solved_and_adds_nothing_to_the_run(services):
    now = datetime.fromisoformat("2027-03-02T09:00Z")
    for day in (date(2027, 3, 2), date(2027, 3, 1)):
        daily = DailyPuzzle(services, now, day=day)
        daily.finished(daily.task, flawless=True)
    assert (len(daily.days.solved()), daily.days.run) == (2, 1)


def test_a_friends_puzzle_from_a_later_time_zone_counts_on_its_day(services):
    def days(day):
        return Days(services.archive.progress, datetime.fromisoformat(f"2027-03-0{day}T12:00Z"))

    days(1).mark(date(2027, 3, 1), "classic")
    days(2).mark(date(2027, 3, 3), "classic")
    assert days(2).run == 1
    days(2).mark(date(2027, 3, 2), "classic")
    assert [days(day).run for day in (2, 3, 4)] == [2, 3, 3]
