"""Any mode as a PettingZoo environment. It needs the extra `marubatsu[pettingzoo]`.

An action is a place in `game.all_moves`. A win pays 1 and a loss -1. An observation has an
`action_mask`, and an `observation` of rows, columns and these planes:

    0, 1   the agent's marks and the other side's; or × and ○, where both may play either
    2      the cells on which the side to move may play
    3      the cells' weights
    4      all ones if the agent is the second side
    5...   for each size of piece, the agent's and the other side's, covered ones too

What a board does not show, such as the age of a mark, is not observed.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

import marubatsu as mb

AGENTS = ("player_0", "player_1")


class MarubatsuEnv(AECEnv):  # type: ignore[misc, unused-ignore]
    """Two agents; or, with an `opponent`, one on `side`, whose every step includes the reply."""

    def __init__(
        self,
        mode: str = "classic",
        opponent: str | mb.Strategy | None = None,
        side: int = 0,
        *,
        catalog: Any = None,
        render_mode: str | None = "ansi",
        **settings: Any,
    ) -> None:
        super().__init__()
        if side not in (0, 1):
            raise ValueError(f"side is 0 or 1, not {side!r}")
        self.metadata = {"name": f"marubatsu_{mode}", "render_modes": ["ansi", "human"]}
        if render_mode not in ("ansi", "human", None):
            raise ValueError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode, catalog = render_mode, catalog or mb.load()
        seats = ["human" if at == side else opponent or "human" for at in (0, 1)]
        self._usual = catalog.match(mode, *seats, **settings)
        self._undealt = catalog.undealt(mode, settings)
        self._rng = Random()
        self.match = self._new_match()
        game = self.match.game
        self.moves = game.all_moves
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._shape = _shape(game)
        self.possible_agents = [AGENTS[at] for at in (0, 1) if self.match.seats[at] is None]
        self.action_spaces = {each: spaces.Discrete(len(self.moves)) for each in AGENTS}
        self.observation_spaces = {each: self._space(game) for each in AGENTS}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed repeats the deal and the opponent's choices, in this game and those after it."""
        if seed is not None:
            self._rng = Random(int(seed))
        self.match = self._new_match()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on()

    def step(self, action: int | None) -> None:
        """An action outside the mask raises `IllegalMove`, and changes nothing."""
        if self.match.outcome:
            self._was_dead_step(action)
            return
        game = self.match.game
        if action not in map(self._actions.get, game.moves(self.match.state)) or action is None:
            raise mb.IllegalMove(f"action {action} is not in the action mask")
        self.match.play(game.format_move(self.moves[action]))
        self._go_on()

    def observe(self, agent: str) -> dict[str, Any]:
        game, state, side = self.match.game, self.match.state, AGENTS.index(agent)
        moves = () if self.match.outcome else game.moves(state)
        return _observe(game, state, side, moves)

    def render(self) -> str | None:
        board = self.match.game.format_state(self.match.state).replace("/", "\n")
        if self.render_mode != "human":
            return board
        print(board)
        return None

    def close(self) -> None:
        """Nothing is held open."""

    def _space(self, game: mb.Game) -> Any:
        low: Any = np.zeros(self._shape, np.int32)
        high = low + 1
        if game.weights:
            low[..., 3], high[..., 3] = -(10**9), 10**9
        planes = spaces.Box(low, high, dtype=np.int32)
        mask = spaces.Box(0, 1, (len(self.moves),), np.int8)
        return spaces.Dict({"observation": planes, "action_mask": mask})

    def _new_match(self) -> mb.Match:
        seed = self._rng.getrandbits(32)
        game, usual = self._undealt.dealt(seed), self._usual
        # Off the clock, a search counts positions instead of seconds, and so repeats.
        return mb.Match(game, *usual.seats, tricks=usual.tricks, seed=seed, clock=False)

    def _go_on(self) -> None:
        """Let the opponent play, and then select the next agent or pay the rewards."""
        match = self.match
        while not match.outcome and match.seats[match.to_move] is not None:
            match.step()
        self.agent_selection = self.agents[0] if match.outcome else AGENTS[match.to_move]
        if match.outcome:
            self.terminations = dict.fromkeys(self.agents, True)
            if (winner := match.outcome.winner) is not None:
                self.rewards = {each: 1 if each == AGENTS[winner] else -1 for each in self.agents}
            self._accumulate_rewards()


@dataclass(frozen=True)
class Policy(mb.Strategy):
    """Seats a trained policy. `act` takes an observation, and returns an action."""

    act: Callable[[dict[str, Any]], int]

    def exec(self, turn: mb.Turn) -> mb.Decision:
        action = int(self.act(_observe(turn.game, turn.state, turn.side, turn.moves)))
        if action not in range(len(turn.game.all_moves)):
            raise mb.IllegalMove(f"action {action} is not in the action mask")
        return mb.Decision(turn.game.all_moves[action])


def _shape(game: mb.Game) -> tuple[int, int, int]:
    sizes = max((piece.size for piece in game.hand(game.start(), 0)), default=0)
    return game.grid_height, game.width, 5 + 2 * sizes


def _observe(game: mb.Game, state: mb.State, side: int, moves: Sequence[mb.Move]) -> dict[str, Any]:
    planes: Any = np.zeros((len(game.cells), _shape(game)[2]), np.int32)
    for at, cell in enumerate(game.cells):
        if (owner := game.owner(state, cell)) is not None:
            planes[at, owner if game.shares_marks else owner ^ side] = 1
        for piece in game.stack(state, cell):
            planes[at, 3 + 2 * piece.size + (piece.side ^ side)] = 1
    planes[[game.cell_number(game.gesture(state, move)[1]) for move in moves], 2] = 1
    planes[:, 3], planes[:, 4] = game.weights or 0, side
    legal = set(moves) if side == game.to_move(state) else ()
    mask = np.array([move in legal for move in game.all_moves], np.int8)
    return {"observation": planes.reshape(_shape(game)), "action_mask": mask}
