"""A family's two devices, used at random. All counts agree with the games; nothing is lost."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import mkdtemp

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from marubatsu.app.model.friends.by_link import link_games, receive
from marubatsu.app.model.friends.two_people import TwoPeople
from marubatsu.app.model.lab.editor.editor import Editor
from marubatsu.app.model.more.backup import make_backup, restore
from marubatsu.app.model.play.kinds.by_link import link_setup
from marubatsu.app.model.play.opening import opening
from marubatsu.app.model.play.pairs import Pairs
from marubatsu.app.model.play.session import Session
from marubatsu.app.model.preferences import Choice, PreferenceFile
from marubatsu.app.model.puzzles.days import Days
from marubatsu.app.model.services import Services
from marubatsu.formats.link import Link
from marubatsu.storage.archive import Archive
from marubatsu.storage.topics import TOPICS
from marubatsu.storage.topics.ladder import MASTERY
from marubatsu.storage.topics.results import STREAKS, TALLIES
from tests.support.games import CATALOG
from tests.support.pending import Pending

CLASSIC = CATALOG.mode("classic")
DEVICES = st.sampled_from([0, 1])
NAMES = st.permutations(["Ann", "Ben", "Cy"]).map(lambda names: tuple(names[:2]))
ENDS = {"first wins": "a1 a2 b1 b2 c1", "drawn": "a1 b1 c1 b2 a2 c2 b3 a3 c3"}


class Device:
    """An app, and what the test knows that it has been through."""

    def __init__(self, folder):
        self.folder, self.catalog = folder, CATALOG
        self.finished = {}  # by start and seed and moves: who was played, and the result
        self.days, self.best, self.is_mastered = set(), 0, False
        self.restart()

    def restart(self):
        files = PreferenceFile(self.folder), Archive(self.folder)
        self.services = Services(self.catalog, *files, Pending())

    def reload(self, work):
        news = []
        self.services.reload(work, news.extend)
        self.services.scheduler.run()
        self.catalog = self.services.catalog
        return news

    def own(self):
        return sorted(name for name, entry in self.catalog.strategies.items() if entry.own)

    def note(self, session):
        if (record := session.record).outcome:
            key = (record.started, record.seed, record.moves, record.outcome)
            self.finished[key] = record

    def state(self):
        archive = self.services.archive
        games = Counter(repr(replace(each, id="")) for each in archive.games(None))
        own = {name: self.catalog.strategies[name].as_yaml() for name in self.own()}
        return games, [archive.progress.all(topic) for topic in TOPICS], own


class Family(RuleBasedStateMachine):
    def __init__(self, folder, monkeypatch):
        super().__init__()
        self.folder, self.monkeypatch = Path(mkdtemp(dir=folder)), monkeypatch
        self.devices = [Device(self.folder / name) for name in ("phone", "tablet")]
        self.now, self.backups = datetime(2027, 1, 1, tzinfo=UTC), []

    def pick_up(self, at):
        self.monkeypatch.setenv("MARUBATSU_HOME", str(self.devices[at].folder))
        return self.devices[at]

    def play(self, device, setup, act):
        """Both sides' moves are dictated, so that any result can be had against anyone."""
        session = Session(device.services, setup)
        match = session.match
        if act in ENDS and not match.history:
            match.replay(ENDS[act])
        elif not match.outcome:
            match.replay(match.game.format_move(match.game.moves(match.state)[-1]))
        session.kind.save()
        if act == "undo":
            session.undo()
        elif act == "give up":
            session.resign()
        device.note(session)

    @initialize(wins=st.integers(0, 2))
    def start_near_mastery(self, wins):
        for _ in range(wins):
            self.play_a_cpu(0, 1, "first", "drawn")

    @rule(
        at=DEVICES,
        rival=st.integers(0, 3),
        side=st.sampled_from(["first", "first", "second"]),
        act=st.sampled_from([*ENDS, *ENDS, "move", "undo", "give up"]),
    )
    def play_a_cpu(self, at, rival, side, act):
        device = self.pick_up(at)
        rivals = ["adaptive", "perfect", *device.own()]
        device.services.preferences.remember("classic", Choice(rivals[rival % len(rivals)], side))
        self.play(device, opening(device.services, CLASSIC), act)

    @rule(at=DEVICES, names=NAMES, act=st.sampled_from([*ENDS, "move", "undo", "give up"]))
    def play_each_other(self, at, names, act):
        people = TwoPeople(self.pick_up(at).services, CLASSIC, names)
        self.play(self.devices[at], people.confirm(), act)

    @rule(at=DEVICES, names=NAMES)
    def correct_a_name_and_take_that_back(self, at, names):
        people = TwoPeople(self.pick_up(at).services, CLASSIC, names)
        for name in ("Typo", names[0]):
            people.rename(0, name)
            people.correct()

    @rule(at=DEVICES, act=st.sampled_from(["new", "new", "change", "delete"]))
    def use_the_editor(self, at, act):
        device = self.pick_up(at)
        editor = Editor(device.services)
        if act != "new" and device.own():
            editor.open(device.own()[0])
            editor.draft.description += "!"
        device.reload(editor.deleting() if act == "delete" else editor.saving())

    @rule(at=DEVICES, game=st.sampled_from("xy"), answers=st.booleans())
    def take_a_link(self, at, game, answers):
        services = self.pick_up(at).services
        record, _ = receive(services, Link("turn", "mb1 mnk b2", {"id": game}))
        if answers:
            Session(services, link_setup(CATALOG, record)).tap("ac"[at] + "1")

    @rule(at=DEVICES, days=st.integers(0, 1))
    def pass_midnight_and_solve_the_puzzle(self, at, days):
        self.now += timedelta(days)
        Days(self.devices[at].services.archive.progress, self.now).mark(self.now.date(), "classic")
        self.devices[at].days.add(self.now.date())

    @rule(at=DEVICES)
    def restart(self, at):
        self.devices[at].restart()

    @rule(at=DEVICES)
    def back_up(self, at):
        device, file = self.pick_up(at), self.folder / f"{len(self.backups)}.zip"
        file.write_bytes(make_backup(device.services, device.folder))
        self.backups.append(
            (file, dict(device.finished), set(device.days), device.best, device.is_mastered)
        )

    @rule(at=DEVICES, which=st.integers(0, 9))
    def restore(self, at, which):
        if self.backups:
            device = self.pick_up(at)
            file, finished, days, best, is_mastered = self.backups[which % len(self.backups)]
            news = device.reload(lambda: restore(device.services, device.folder, file))
            assert news[0].startswith("Games added")
            once = device.state()
            assert restore(device.services, device.folder, file)[1:] == []
            assert device.state() == once
            device.finished, device.days = finished | device.finished, days | device.days
            device.best, device.is_mastered = (
                max(best, device.best),
                is_mastered | device.is_mastered,
            )

    @rule()
    def swap_backups(self):
        self.back_up(0)
        self.back_up(1)
        self.restore(0, len(self.backups) - 1)
        self.restore(1, len(self.backups) - 2)
        phone, tablet = (each.state() for each in self.devices)
        assert phone[1] == tablet[1]
        assert phone[0] == tablet[0]
        assert phone[2] == tablet[2]

    @invariant()
    def counts_agree_with_the_games(self):
        for device in self.devices:
            progress = device.services.archive.progress
            games = sorted(device.finished.values(), key=lambda game: game.moved)
            stored = [game for game in device.services.archive.games(None) if game.outcome]
            assert len(stored) == len(games)
            against_cpus = [game for game in games if game.strategy != "human"]
            expected = Counter((g.strategy, g.result) for g in against_cpus if not g.assisted)
            counted = Counter()
            for name, tally in progress.read(TALLIES).items():
                for result, n in zip(("win", "draw", "loss"), vars(tally).values(), strict=True):
                    counted[name, result] += n
            assert counted == expected
            letters = "".join(
                g.result[0] for g in against_cpus if g.result == "loss" or not g.assisted
            )
            assert progress.get(STREAKS, "classic").now == letters.split("l")[-1].count("w")
            wins = Counter(
                (g.names[g.outcome.winner], g.names[1 - g.outcome.winner])
                for g in games
                if g.names and g.outcome.winner is not None
            )
            for names in (("Ann", "Ben"), ("Ben", "Cy"), ("Cy", "Ann")):
                score = Pairs(progress).of(names).score
                assert (score.wins, score.losses) == (wins[names], wins[names[::-1]])
            links = [game.link for game in link_games(device.services)]
            assert len(links) == len(set(links))

    @invariant()
    def nothing_earned_is_gone(self):
        for device in self.devices:
            progress = device.services.archive.progress
            best, run = progress.get(STREAKS, "classic").best, progress.get(MASTERY, "classic")
            assert (best >= device.best, (run >= 3) >= device.is_mastered) == (True, True)
            device.best, device.is_mastered = best, run >= 3
            assert set(Days(progress, self.now).solved()) == device.days
            assert device.services.take_notices() == []


def test_two_devices(tmp_path, monkeypatch):
    run_state_machine_as_test(
        lambda: Family(tmp_path, monkeypatch),
        settings=settings(max_examples=8, stateful_step_count=30),
    )
