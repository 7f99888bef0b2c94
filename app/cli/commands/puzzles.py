"""`marubatsu puzzles`"""

from __future__ import annotations

import os
import shlex
from pathlib import Path
from time import monotonic

from marubatsu.analysis.puzzles.finder import LONGEST, find_puzzles, seems_possible, usual_plies
from marubatsu.analysis.puzzles.puzzle import Puzzle, last_moves, main_line, rule_sentences
from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import Options, sources
from marubatsu.app.cli.drawing import draw
from marubatsu.app.cli.interrupt import STOP, ctrl_c
from marubatsu.app.cli.result_file import ResultFile
from marubatsu.app.model.display.picture import Picture
from marubatsu.budget import Budget
from marubatsu.errors import require_range
from marubatsu.game import Game
from marubatsu.svg.sheet import Exercise, count_pages, draw_sheet, is_black_and_white

_MOST = 1000  # puzzles

Found = dict[Puzzle, Exercise]


def run(options: Options) -> None:
    require_range("--count", options.count, 1, _MOST)
    require_range("--plies", options.plies, 1, LONGEST)
    catalog, seed = sources(options).load(), options.seed or 0
    game = catalog.game(options.mode, seed=seed, **dict(options.set))
    if options.svg is not None:
        for page in range(count_pages(game, options.count)):
            ResultFile(_page_path(options.svg, page), ".svg")
    deadline, found, is_complete = monotonic() + options.seconds, Found(), False

    def stop() -> bool:
        return STOP.is_set() or monotonic() >= deadline

    plies = options.plies or usual_plies(game, lambda: monotonic() >= deadline)
    try:
        with ctrl_c(), output.progress(options.count, "Finding puzzles") as advance:
            for puzzle in find_puzzles(game, plies, seed, stop=stop):
                found[puzzle] = _exercise(game, puzzle)
                advance()
                if len(found) == options.count:
                    break
            is_complete = not stop()
    finally:  # however it ends, there are the puzzles so far
        try:
            if options.svg is not None:
                _save(game, found, catalog.mode(options.mode).title, plies, options, is_complete)
        finally:
            _show(game, found, options, is_complete=is_complete)
    if len(found) < options.count or not is_complete:
        why = _why_no_more(game, plies, options, is_complete=is_complete)
        output.note(
            f"Found {len(found)} of {options.count} puzzles of {_plies(plies)}. {why}".strip()
        )
    if STOP.is_set():
        raise KeyboardInterrupt


def _exercise(game: Game, puzzle: Puzzle) -> Exercise:
    length = _plies(puzzle.plies)
    if puzzle.turns_alternate(game):
        length = "1 move" if puzzle.own_moves == 1 else f"{puzzle.own_moves} moves"
    line = main_line(game, puzzle, Budget())
    answer = ", ".join(puzzle.solutions) + f" ({' '.join(line)})" * (len(line) > 1)
    note = last_moves(game, puzzle.moves.split())
    return Exercise(game.position(puzzle.moves), f"to play and win in {length}", answer, note)


def _why_no_more(game: Game, plies: int, options: Options, *, is_complete: bool) -> str:
    if STOP.is_set():
        return ""
    if not is_complete:
        return f"The limit of {options.seconds:g} s cut the search short; --seconds raises it."
    if not seems_possible(game, plies):
        needed = "an even" if plies % 2 else "an odd"
        return f"Wins in this game seem to take {needed} number of plies."
    return "No more turned up: the game may have no others, or their proofs take too long."


def _plies(plies: int) -> str:
    return "1 ply" if plies == 1 else f"{plies} plies"


def _show(game: Game, found: Found, options: Options, *, is_complete: bool) -> None:
    if options.json:
        puzzles = [
            {"moves": each.moves, "plies": each.plies, "solutions": each.solutions}
            for each in found
        ]
        report = {"puzzles": puzzles, "complete": is_complete, **output.dealt(game)}
        output.print_json(options.stdout, report)
        return
    console = output.console()
    for number, (puzzle, exercise) in enumerate(found.items(), 1):
        state = exercise.state
        side = game.to_move(state)
        colour = (" (black)", " (white)")[side] if is_black_and_white(game) else ""
        mover = "You" if game.shares_marks else output.MARKS[side][0] + colour
        console.print(f"{number}. {mover} {exercise.task}")
        # Only `draw` shows the boards within a board, and only `board` shows the hands.
        has_regions = game.regions(state)
        console.print(draw(Picture.of(game, state)) if has_regions else output.board(game, state))
        console.print(f"After: {puzzle.moves or 'the start'}\n", soft_wrap=True)
    if found:
        rows = [(str(number), each.answer) for number, each in enumerate(found.values(), 1)]
        console.print(output.table(("Puzzle", "Solutions (and one way the game may go)"), rows))


def _page_path(file: str, page: int) -> str:
    path = Path(file)
    return str(path.with_name(f"{path.stem}-{page + 1}{path.suffix}")) if page else file


def _save(
    game: Game, found: Found, title: str, plies: int, options: Options, is_whole: bool
) -> None:
    if not found:
        output.note("No sheet was written.")
        return
    settings = [word for key, value in options.set for word in ("--set", f"{key}={value}")]
    repeat = [options.mode, "--plies", str(plies), "--seed", str(options.seed or 0), *settings]
    pages = draw_sheet(
        game,
        list(found.values()),
        title=f"{title} puzzles",
        instructions=_instructions(game),
        source=f"marubatsu puzzles {shlex.join(repeat)}",
    )
    paths = [_page_path(options.svg, page) for page in range(len(pages))]
    for path, page in zip(paths, pages, strict=True):
        if not ResultFile(path).write(page, is_whole=is_whole):
            return
    output.note(f"Wrote {', '.join(paths)}.")
    if os.path.exists(older := _page_path(options.svg, len(pages))):  # noqa: PTH110 (never raises)
        output.note(f"{older} was there before, and is not part of this set.")


def _instructions(game: Game) -> str:
    start = game.start()
    words = ["Write a first move that wins in time against any defence."]
    if game.points(start) is not None:
        words.append("A win on points comes too late.")
    if game.regions(start):
        words.append("Play in a shaded board.")
    if game.hand(start, 0) and not game.shares_marks:
        words.append(
            "Pieces in hand are under the board, and covered ones under their cover."
            " Write Lb2 to place a large piece, and a1-b2 to move one."
        )
    return " ".join([*words, *rule_sentences(game)])
