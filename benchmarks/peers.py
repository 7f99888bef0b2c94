"""The peers of the search benchmarks: easyAI, OpenSpiel, and a one-ply player."""

from dataclasses import dataclass
from random import Random
from time import perf_counter, process_time
from typing import Any

import numpy as np
import pyspiel
from easyAI import Negamax, TranspositionTable
from open_spiel.python.algorithms import mcts

import marubatsu as mb
from marubatsu.games.mnk import MNK
from marubatsu.grid import cell_name
from marubatsu.strategies.mcts import MonteCarlo


class EasyBoard:
    """m,n,k as easyAI runs it fastest: bitboards, `unmake_move` and a table.

    With `ordered` it also borrows our order of moves, which easyAI leaves to its user.
    """

    def __init__(self, game: MNK, *, ordered: bool) -> None:
        number = {cell: at for at, cell in enumerate(game.cells)}
        masks = [sum(1 << number[cell] for cell in line) for line in game.lines]
        self.through = [[mask for mask in masks if mask >> at & 1] for at in number.values()]
        self.marks, self.current_player, self.has_lost = [0, 0, 0], 1, False
        self.cells = game.best_cells_first if ordered else range(len(number))
        self.full = (1 << len(number)) - 1

    def possible_moves(self) -> list[int]:
        taken = self.marks[1] | self.marks[2]
        return [cell for cell in self.cells if not taken >> cell & 1]

    def make_move(self, cell: int) -> None:
        marks = self.marks[self.current_player] = self.marks[self.current_player] | 1 << cell
        for mask in self.through[cell]:
            if marks & mask == mask:
                self.has_lost = True

    def unmake_move(self, cell: int) -> None:
        self.marks[self.current_player] ^= 1 << cell
        self.has_lost = False

    def switch_player(self) -> None:
        self.current_player = 3 - self.current_player

    def is_over(self) -> bool:
        return self.has_lost or self.marks[1] | self.marks[2] == self.full

    def scoring(self) -> int:
        return -100 if self.has_lost else 0

    def ttentry(self) -> tuple[int, int]:
        return self.marks[1], self.marks[2]


class EasyColumns(EasyBoard):
    """Connect Four likewise, with the middle columns first."""

    def __init__(self, game: Any) -> None:
        super().__init__(game, ordered=False)
        self.width, last_row = game.width, game.width * (game.height - 1)
        self.columns = sorted(range(game.width), key=lambda x: abs(2 * x - game.width + 1))
        self.lowest = [last_row + column for column in range(game.width)]

    def possible_moves(self) -> list[int]:
        return [cell for column in self.columns if (cell := self.lowest[column]) >= 0]

    def make_move(self, cell: int) -> None:
        self.lowest[cell % self.width] -= self.width
        marks = self.marks[self.current_player] = self.marks[self.current_player] | 1 << cell
        for mask in self.through[cell]:
            if marks & mask == mask:
                self.has_lost = True

    def unmake_move(self, cell: int) -> None:
        self.lowest[cell % self.width] = cell
        self.marks[self.current_player] ^= 1 << cell
        self.has_lost = False


def easyai_result(game: Any, *, ordered: bool = False) -> str:
    search = Negamax(len(game.cells), win_score=100, tt=TranspositionTable())
    search(EasyBoard(game, ordered=ordered) if isinstance(game, MNK) else EasyColumns(game))
    return "win" if search.alpha > 0 else "loss" if search.alpha < 0 else "draw"


def spiel_bot(name: str, simulations: int, seed: int, *, compiled: bool, solve: bool) -> Any:
    game = pyspiel.load_game(name)
    if compiled:
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        return pyspiel.MCTSBot(game, evaluator, 2, simulations, 10_000, solve, seed, False)
    chance = np.random.RandomState(seed)
    rollouts = mcts.RandomRolloutEvaluator(1, chance)
    return mcts.MCTSBot(game, 2, simulations, rollouts, solve=solve, random_state=chance)


def spiel_rate(name: str, seed: int = 0, *, compiled: bool) -> float:
    """Simulations a second of processor time, over 1,000 from the empty board, with no solver."""
    bot = spiel_bot(name, 1000, seed, compiled=compiled, solve=False)
    state, start = pyspiel.load_game(name).new_initial_state(), process_time()
    root = bot.mcts_search(state)
    return float(root.explore_count / (process_time() - start))


def our_rate(game: mb.Game, seed: int) -> float:
    """The same for our MCTS. Its `proofs` are its solver, so they are off too."""
    strategy = MonteCarlo(1000, seconds=None, proofs=False)
    turn, start = mb.Turn(game, game.start(), seed=seed), process_time()
    return strategy.exec(turn).nodes / (process_time() - start)


class SpielPlayer:
    """OpenSpiel's MCTS has no clock, so each search's simulations are fitted to the time."""

    def __init__(self, name: str, seconds: float, seed: int, *, compiled: bool) -> None:
        self._name, self._seconds, self._compiled, self._rng = name, seconds, compiled, Random(seed)
        self._simulations = max(int(spiel_rate(name, compiled=compiled) * seconds), 10)
        self._state = pyspiel.load_game(name).new_initial_state()
        self._is_ultimate = name.startswith("ultimate")
        self._board: int | None = None

    def tell(self, cell: str) -> None:
        column, row = ord(cell[0]) - 97, int(cell[1:]) - 1
        if not self._is_ultimate:
            self._state.apply_action(row * 15 + column)
            return
        if self._is_choosing_board():
            self._state.apply_action(row // 3 * 3 + column // 3)
        self._board = row % 3 * 3 + column % 3
        self._state.apply_action(self._board)

    def move(self) -> str:
        if not self._is_ultimate:
            return cell_name(*divmod(self._search(self._state), 15)[::-1])
        state, board = self._state.clone(), self._board or 0
        if self._is_choosing_board():  # a search of its own, which only helps the peer
            state.apply_action(board := self._search(state))
        cell = self._search(state)
        return cell_name(board % 3 * 3 + cell % 3, board // 3 * 3 + cell // 3)

    def _is_choosing_board(self) -> bool:
        return bool(
            self._state.action_to_string(self._state.legal_actions()[0]).startswith("Choose")
        )

    def _search(self, state: Any) -> int:
        seed = self._rng.getrandbits(30)
        bot = spiel_bot(self._name, self._simulations, seed, compiled=self._compiled, solve=True)
        start = perf_counter()
        action = bot.step(state)
        self._simulations = (
            int(self._simulations * min(self._seconds / (perf_counter() - start), 1.5)) + 2
        )
        return int(action)


@dataclass(frozen=True)
class OnePly(mb.Strategy):
    """Scores each cell by the open windows of both sides through it, its own a little higher."""

    def exec(self, turn: mb.Turn) -> mb.Decision:
        game, marks = turn.game, turn.game.marks(turn.state)
        scores = dict.fromkeys(map(game.format_move, turn.moves), 0)
        for line in game.lines:
            owners = [marks[cell] for cell in line if cell in marks]
            if len(set(owners)) < 2:
                is_own = not owners or owners[0] == turn.side
                worth = ((7, 15, 400, 1800, 100_000), (7, 35, 800, 15_000, 8_000_000))[is_own][
                    len(owners)
                ]
                for cell in scores.keys() & line:
                    scores[cell] += worth
        top = max(scores.values())
        best = [cell for cell, score in scores.items() if score == top]
        return mb.Decision(game.parse_move(turn.state, turn.dice.choice(best)))
