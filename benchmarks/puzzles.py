"""Making puzzles with the command, and solving the shipped ones on a slow phone. Linux only."""

import json
from time import perf_counter

from benchmarks.phone import throttled
from benchmarks.report import heading, in_new_process, row

_MODES = ("classic", "misere", "weighted", "stacking", "four", "ultimate", "gomoku")
_COUNT, _SEEDS = 20, 3

# Opens the five puzzles whose proofs were hardest. At each step of each, it tries a few likely
# moves and then the right one. The pause before the CPU's reply is not waited for.
_SOLVE = """
import os, pathlib, time
import marubatsu as mb
from marubatsu.app.model.preferences import PreferenceFile
from marubatsu.app.model.puzzles.ladders import PuzzleLadder
from marubatsu.app.model.puzzles.solving import PuzzlePhase, Solving
from marubatsu.app.model.services import Services
from marubatsu.budget import Budget
from marubatsu.search.forced_wins import ForcedWins
from marubatsu.storage.archive import Archive
from tests.support.pending import Pending

home, pending, answers = pathlib.Path(os.environ["MARUBATSU_HOME"]), Pending(), []
services = Services(mb.load(), PreferenceFile(home), Archive(home), pending)

def answer(solving, move):
    start = time.perf_counter()
    for place in filter(None, solving.game.gesture(solving.state, move)):
        solving.tap(place)
    pending.pass_time()
    pending.finish_thinking()
    answers.append(time.perf_counter() - start)
    return solving.finding

for rank in range(5):
    ladder = PuzzleLadder(services, services.catalog.modes[{mode!r}])
    ladder.at = sorted(range(len(ladder.puzzles)), key=lambda n: -ladder.puzzles[n].effort)[rank]
    solving = Solving(services, ladder, ladder.current())
    while solving.phase is not PuzzlePhase.SOLVED:
        game, state = solving.game, solving.state
        right = ForcedWins(game, Budget()).winning(state, solving.plies_left)
        likely = dict.fromkeys([*game.candidates(state), *game.moves(state)])
        for move in [each for each in likely if each not in right][:3]:
            assert answer(solving, move) != "right"
            solving.take_back()
        assert answer(solving, right[0]) == "right"
print(max(answers))
"""


def command(mode: str, seed: int) -> float:
    """Seconds for the whole command, start-up included."""
    plies = 4 if mode == "misere" else 3
    argv = f"puzzles {mode} --count {_COUNT} --plies {plies} --seed {seed} --json".split()
    start = perf_counter()
    printed = in_new_process(f"from marubatsu.app.cli import main; main({argv!r})")
    spent = perf_counter() - start
    if (found := len(json.loads(printed)["puzzles"])) < _COUNT:
        raise SystemExit(f"{mode} gave only {found} puzzles with seed {seed}")
    return spent


def main() -> None:
    heading(f"{_COUNT} puzzles of three plies, or four in misère, worst of {_SEEDS} seeds")
    for mode in _MODES:
        row(mode, max(command(mode, seed) for seed in range(_SEEDS)), "s", most=30)
    heading("The five hardest shipped puzzles, on a quarter of a core, without drawing")
    for mode in _MODES:
        answer = throttled(_SOLVE.format(mode=mode))[0]
        row(f"{mode}: worst answer to a move", answer, "ms", most=1000)


if __name__ == "__main__":
    main()
