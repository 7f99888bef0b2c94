"""The base of strategies that learn by playing. What they learn is a table of numbers."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from random import Random
from threading import Event, Lock
from time import monotonic
from typing import ClassVar, TypeAlias, TypeVar

from marubatsu.dice import TrainingRandom, seeded
from marubatsu.errors import MarubatsuError, SettingError, require_range
from marubatsu.game import Game, Move, State
from marubatsu.jobs import Job
from marubatsu.limits import checked_seed
from marubatsu.plugins.parts import has_user_code, parts
from marubatsu.referee.ask import MOVE_LIMIT, ask
from marubatsu.registry import is_built_in
from marubatsu.strategy import Decision, Strategy, Turn
from marubatsu.text import Text

T = TypeVar("T")
Table: TypeAlias = dict[Hashable, float]
MoveMade: TypeAlias = tuple[State, Move]  # a position, and the move that was made in it

MOST_ENTRIES = 200_000  # in a table (31 MB for Q-learning on 5×5); training stops there
_MOST_WORK = 5_000_000  # moves looked at in training; more would take too long for one turn
_MOST_SECONDS = MOVE_LIMIT - 5  # of training in one turn, so that the forfeit can say why
_LONGEST_GAME = 200  # plies; a longer game of training counts as a draw
_KEPT_TRAININGS = 16  # fewer where their tables together pass MOST_ENTRIES


@dataclass(frozen=True)
class Learner(Strategy):
    """Its table follows from its settings and the game, so it is a value like any other strategy.

    It trains for `games` from both seats, `against` a strategy or else itself, when first asked.
    """

    caption: ClassVar[str] = Text("What each move is worth to it")  # above its numbers, in the lab

    games: int = 5000
    seed: int = 0
    against: Strategy | None = field(default=None, hash=False)

    def __post_init__(self) -> None:
        require_range("games", self.games, 0)
        checked_seed(self.seed)
        if self.against and self.against.cheats:
            raise SettingError("against", "must be a strategy that plays no tricks")

    @abstractmethod
    def numbers(self, table: Table, game: Game, state: State) -> Mapping[Move, float]:
        """What the table says of each legal move: higher is better. It changes nothing."""

    @abstractmethod
    def learn(self, table: Table, game: Game, steps: Sequence[MoveMade], reward: int) -> None:
        """Change the table after one side's `steps`, by which it won (1), drew or lost (-1)."""

    def practise(self, numbers: Mapping[Move, float], rng: Random) -> Move:
        """The move to make in training. By default, any."""
        return rng.choice(list(numbers))

    def decide(self, numbers: Mapping[Move, float], turn: Turn) -> Decision:
        """The move to make in a real game. By default, one of the highest."""
        top = max(numbers.values())
        move = turn.dice.choice([move for move in numbers if numbers[move] == top])
        return Decision(move, Text("It has learnt that this is worth {value}", value=f"{top:.2f}"))

    def exec(self, turn: Turn) -> Decision:
        training = _trained(self, turn)
        decision = self.decide(self.numbers(training.table, turn.game, turn.state), turn)
        if training.played == self.games or not isinstance(decision, Decision):
            return decision
        played, games = f"{training.played:,}", f"{self.games:,}"
        return replace(
            decision, reason=Text("Trained for only {n} of {all} games", n=played, all=games)
        )

    def cannot_play(self, game: Game) -> str | None:
        if (most := games_allowed(game, self.games)) < self.games:
            return f"training would take too long here; set games to {most} or fewer"
        return cannot_train(self, game)


def cannot_train(learner: Learner, game: Game) -> str | None:
    """Why not even a few games of training are possible, or None if they are."""
    return learner.against.cannot_play(game) if learner.against else None


def games_allowed(game: Game, wanted: int) -> int:
    """As many of the `wanted` games of training as are quick enough in `game`."""
    start = game.start()
    plies = game.plies_left(start) or 4 * len(game.cells)
    return min(wanted, _MOST_WORK // max(plies * len(game.moves(start)) // 2, 1))


def train_ahead(strategy: Strategy, game: Game, cancel: Event | None = None) -> None:
    """Train the learners within a strategy now, so that a limit on its move need not cover that.

    Training that fails here fails again in the move itself, which then forfeits.
    """
    for part in (strategy, *parts(strategy)):
        if isinstance(part, Learner):
            ask(_Trainer(part), Turn(game, game.start(), cancel=cancel))


def after_training(
    strategies: Sequence[Strategy], game: Game, cancel: Event | None, work: Job[T]
) -> Job[T]:
    """Train our own learners step by step, for as long as that takes, and then do `work`.

    Without `cancel` nobody could call it off, so training is left to the move and its limit.
    """
    for part in (part for each in strategies for part in (each, *parts(each))):
        if cancel and isinstance(part, Learner) and is_built_in(game) and not has_user_code(part):
            training, lock = _kept(part, game)
            with suppress(MarubatsuError):  # it fails again in the move, which then says why
                while training.played < part.games and not (training.is_full or cancel.is_set()):
                    if lock.acquire(timeout=0.01):
                        _train_one(training, lock, cancel)
                    yield
    return (yield from work)


def _train_one(training: Training, lock: Lock, cancel: Event | None) -> None:
    """One more step, and then let go of the `lock`."""
    try:
        if training.played < training.learner.games:
            training.step(cancel)
    except BaseException:  # half a game has used up some of its chance
        training.start_again()
        raise
    finally:
        lock.release()


class Training:
    """A learner's table as it grows. The same games in the same order, however they are split."""

    def __init__(self, learner: Learner, game: Game) -> None:
        self.learner, self.game = learner, game
        self.start_again()

    def start_again(self) -> None:
        """Forget everything."""
        self.table: Table = {}
        self.played = 0
        self._unfinished: tuple[MoveMade, ...] = ()  # the game of training that is under way
        self._seed: int | None = None  # of the other side's dice, while its move is still to come
        self._rng = TrainingRandom(0)
        self._rng.setstate(seeded(self.learner.seed).getstate())

    @property
    def is_full(self) -> bool:
        """Whether the table has reached its limit, so that training has stopped."""
        return len(self.table) >= MOST_ENTRIES

    def train_until(self, games: int, cancel: Event | None = None) -> None:
        """Play until so many games are played in all."""
        while self.played < games and not self.is_full and not (cancel and cancel.is_set()):
            self.step(cancel)

    def learn_from(
        self, steps: Sequence[MoveMade], winner: int | None, sides: Sequence[int]
    ) -> None:
        """Count one finished game, in which the learner played these `sides`."""
        for side in sides:
            own = [step for step in steps if self.game.to_move(step[0]) == side]
            reward = 0 if winner is None else 1 if winner == side else -1
            self.learner.learn(self.table, self.game, own, reward)
        self.played, self._unfinished = self.played + 1, ()

    def copy(self) -> Training:
        """One that goes on from here just as this one would, and leaves this one as it is."""
        twin = copy(self)
        twin.table, twin._rng = dict(self.table), copy(self._rng)
        return twin

    def numbers(self, state: State) -> Mapping[Move, float]:
        """What the table says of each legal move just now."""
        return self.learner.numbers(self.table, self.game, state)

    def player(self) -> Strategy:
        """The learner as it plays just now, to audit or to play against."""
        return _PartlyTrained(self.learner, self.copy())

    def step(self, cancel: Event | None = None) -> None:
        """Play a game. Against a strategy, which may be slow, play only up to its next move."""
        learner, game, rng = self.learner, self.game, self._rng
        sides = (self.played % 2,) if learner.against else (0, 1)
        steps, has_asked = list(self._unfinished), False
        state = game.play(*steps[-1]) if steps else game.start()
        while not (outcome := game.outcome(state)) and len(steps) < _LONGEST_GAME:
            if learner.against and game.to_move(state) not in sides:
                move = None if has_asked else self._opponents_move(learner.against, state, cancel)
                if move is None:
                    self._unfinished = tuple(steps)
                    return
                has_asked = True
            else:
                move = learner.practise(numbers := self.numbers(state), rng)
                if move not in numbers:
                    raise MarubatsuError(f"practise() returned {move!r}, which is no legal move")
            steps.append((state, move))
            state = game.play(state, move)
        self.learn_from(steps, outcome.winner if outcome else None, sides)

    def _opponents_move(self, strategy: Strategy, state: State, cancel: Event | None) -> Move:
        """None if it was hurried, and so has to be asked again later with the same dice."""
        if self._seed is None:
            self._seed = self._rng.getrandbits(32)
        # On the clock, the table would depend on the machine's speed.
        ply = ask(strategy, turn := Turn(self.game, state, self._seed, cancel=cancel, clock=False))
        if turn.should_stop():
            return None
        if ply.is_forfeit:
            raise MarubatsuError(
                f"the strategy that it trains against fails: {ply.decision.reason}"
            )
        self._seed = None
        return ply.decision.move


@dataclass(frozen=True, eq=False)
class _PartlyTrained(Strategy):
    """A learner with the table that it had at one point of its training."""

    learner: Learner
    training: Training

    def exec(self, turn: Turn) -> Decision:
        return self.learner.decide(self.training.numbers(turn.state), turn)


@dataclass(frozen=True, eq=False)
class _Trainer(Strategy):
    """Only trains, so that the referee can watch over a plug-in's training as over a move."""

    learner: Learner

    def exec(self, turn: Turn) -> Decision:
        _trained(self.learner, turn)
        return Decision(turn.moves[0])


_trainings: list[tuple[Training, Lock]] = []  # the latest used comes last
_trainings_lock = Lock()


def _trained(learner: Learner, turn: Turn) -> Training:
    """No deadline cuts it short. If the turn is cancelled, training goes on at the next one."""
    (training, lock), end = _kept(learner, turn.game), monotonic() + _MOST_SECONDS

    def must_stop() -> bool:
        return bool(turn.cancel and turn.cancel.is_set()) or monotonic() > end

    while training.played < learner.games and not training.is_full and not must_stop():
        if lock.acquire(timeout=0.05):  # or else another thread is training it
            _train_one(training, lock, turn.cancel)
    if training.played < learner.games and not training.is_full:
        turn.dice.enumerable = False  # so that no audit takes this move for the learner's own
        if monotonic() > end:
            raise MarubatsuError(
                f"training is too slow: {training.played:,} of {learner.games:,} games after"
                f" {_MOST_SECONDS:g} seconds; set fewer games, or train against a faster strategy"
            )
    return training


def _kept(learner: Learner, game: Game) -> tuple[Training, Lock]:
    """The one training that all threads share, with the lock that lets one of them advance it."""
    with _trainings_lock:
        for place, (training, _) in enumerate(_trainings):
            if (training.learner, training.game) == (learner, game):
                _trainings.append(_trainings.pop(place))
                return _trainings[-1]
        while len(_trainings) >= _KEPT_TRAININGS or (
            len(_trainings) > 1 and sum(len(each.table) for each, _ in _trainings) > MOST_ENTRIES
        ):
            del _trainings[0]
        _trainings.append((Training(learner, game), Lock()))
        return _trainings[-1]
