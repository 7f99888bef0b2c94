"""The commands and their options."""

from __future__ import annotations

import argparse
import unicodedata
from collections.abc import Callable, Sequence
from typing import Any

from marubatsu import __version__
from marubatsu.config.loader import Sources
from marubatsu.config.parsing.scalars import read_name, read_number, read_whole_number
from marubatsu.errors import ConfigError
from marubatsu.game import SIDES
from marubatsu.text import fold

Options = argparse.Namespace

GRADED_GAMES = 20


def parse(argv: Sequence[str]) -> Options:
    """The options. With no command, the command is to open the app."""
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv = ["play", *argv]
    return _parser().parse_args(argv)


def sources(options: Options) -> Sources:
    """The user's own files, then those on the command line."""
    return Sources.find(options.config, options.plugin, user=True)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="marubatsu",
        description="Tic-tac-toe and its variants. With no command, opens the app.",
    )
    parser.add_argument("--version", action="version", version=f"marubatsu {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, module: str, summary: str, *shared: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(module=module)
        for flag in ("--config", "--plugin", *shared):
            sub.add_argument(flag, **_SHARED[flag])
        return sub

    report = ("mode", "--json")
    position = ("--seed", "--moves", "--set")
    marking = (
        "--rubric",
        "--entry",
        "--games",
        "--move-seconds",
        "--seed",
        "--set",
        "--zip-encoding",
    )

    play = command("play", "play", "play a game, in the app or the terminal", *position)
    play.add_argument("mode", nargs="?", metavar="MODE", help="see 'marubatsu list'")
    play.add_argument("--opponent", metavar="NAME", help="a strategy, or 'human' for two people")
    play.add_argument("--side", type=_checked(_side), metavar="first|second", help="your side")
    play.add_argument("--terminal", action="store_true", help="play here, one move a line")

    review = command("review", "review", "open a game in review")
    review.add_argument(
        "line", nargs="+", metavar="GAME", help="a file, moves, a board, or: mb1 mnk b2 a1 c3"
    )
    review.add_argument("--mode", metavar="MODE", help="the mode of bare moves or a board")

    link = command("open", "open_link", "open a link that someone sent")
    link.add_argument("link", metavar="LINK", help="in quotes")

    new = command("new", "new", "write a strategy to start from")
    new.add_argument("name", metavar="NAME", help="what to call it")
    new.add_argument("--lesson", choices=("2", "3"), help="start from that lesson's homework")

    command("list", "listing", "show the modes and strategies", "--json")

    check = command(
        "check", "check", "validate configuration, or mark homework", "--json", *marking
    )
    check.add_argument(
        "files", nargs="*", metavar="FILE", help="YAML or Python files, besides your own"
    )
    check.add_argument("--mode", metavar="MODE", help="try plug-ins in this mode alone")

    solve = command("solve", "solve", "value a position and each move", *report, *position)
    solve.add_argument(
        "--seconds", type=_checked(_seconds), metavar="S", help="stop after this long (Ctrl-C too)"
    )

    tree = command("tree", "tree", "count and draw a search", *report, *position)
    tree.add_argument("name", metavar="NAME", help="a strategy")
    tree.add_argument("--svg", metavar="FILE", help="draw the tree there")
    tree.add_argument("--ordering", action="store_true", help="try promising moves first")

    puzzles = command(
        "puzzles", "puzzles", "make proven puzzles, to print too", *report, "--seed", "--set"
    )
    puzzles.add_argument(
        "--count", type=_checked(_count), default=12, metavar="N", help="how many (12)"
    )
    puzzles.add_argument(
        "--plies",
        type=_checked(_count),
        metavar="P",
        help="moves of both sides (3; misère 4; gomoku 5)",
    )
    puzzles.add_argument(
        "--seconds", type=_checked(_seconds), default=60, metavar="S", help="time limit (60)"
    )
    puzzles.add_argument("--svg", metavar="FILE", help="write a sheet, further pages as FILE-2...")

    compare = command("compare", "compare", "ask strategies about one position", *report, *position)
    audit = command(
        "audit", "audit", "can a strategy be beaten, and how", *report, "--seed", "--set"
    )
    arena = command("arena", "arena", "play a round robin", *report, *position)
    compare.add_argument("names", nargs="+", metavar="NAME", help="strategies")
    audit.add_argument("name", metavar="NAME", help="a strategy")
    audit.add_argument(
        "--seconds",
        type=_checked(_seconds),
        metavar="S",
        help="time for each seat (10, but 3x3 is walked to its end)",
    )
    arena.add_argument("names", nargs="+", metavar="NAME", help="two or more strategies")
    arena.add_argument(
        "--games", type=_checked(_count), default=100, metavar="N", help="for each pair (100)"
    )
    arena.add_argument("--jobs", type=_checked(_count), metavar="N", help="processes (one a core)")
    arena.add_argument("--csv", metavar="FILE", help="write the standings there too")
    arena.add_argument("--clock", action="store_true", help="let searchers use their seconds")

    arena.add_argument(
        "--openings",
        type=_checked(read_whole_number),
        default=0,
        metavar="PLIES",
        help="begin with so many random moves, each opening played from both seats",
    )
    arena.add_argument(
        "--move-seconds", type=_checked(_seconds), metavar="S", help="a slower move forfeits"
    )

    balance = command(
        "balance", "balance", "say whether a game is worth playing", *report, "--seed", "--set"
    )
    balance.add_argument(
        "--games",
        type=_checked(_count),
        default=100,
        metavar="N",
        help="between even players (100)",
    )
    balance.add_argument(
        "--seconds", type=_checked(_seconds), default=30, metavar="S", help="at most (30)"
    )

    grade = command("grade", "grade", "mark a class's strategies", *report, *marking)
    grade.add_argument("folder", metavar="FOLDER", help="or a zip, with each student's work in it")
    grade.add_argument("--feedback", metavar="DIR", help="write a page for each student there")
    grade.add_argument("--jobs", type=_checked(_count), metavar="N", help="at once (one a core)")
    grade.add_argument("--ratings", action="store_true", help="play a round robin, and show it")
    grade.add_argument("--csv", metavar="FILE", help="write the results there too")

    learn = command(
        "learn", "learn", "train a learner, auditing it as it goes", *report, "--seed", "--set"
    )
    learn.add_argument("name", metavar="NAME", help="a learner, such as menace or qlearning")
    learn.add_argument("--svg", metavar="FILE", help="draw the curve there too")
    return parser


def _checked(read: Callable[[str], object]) -> Callable[[str], object]:
    def convert(text: str) -> object:
        try:
            return read(text)
        except ConfigError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def _encoding(text: str) -> str:
    try:
        "".encode(text)
    except LookupError:
        raise ConfigError(f"there is no encoding called '{text}'") from None
    return text


def _side(text: str) -> str:
    return read_name(text, "side", SIDES)


def _seconds(text: str) -> float:
    if (seconds := read_number(text)) <= 0:
        raise ConfigError("must be above 0")
    return seconds


def _count(text: str) -> int:
    if (count := read_whole_number(text)) < 1:
        raise ConfigError("must be 1 or more")
    return count


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = unicodedata.normalize("NFKC", text).partition("=")
    if not equals:
        raise ConfigError(f"expected KEY=VALUE, as in width=4, not '{text}'")
    if fold(key) in ("seed", "seconds", "games", "clock"):
        raise ConfigError(f"'{key}' is not a game setting")
    return fold(key), value


_REPEATABLE: dict[str, Any] = {"action": "append", "default": []}
_SHARED: dict[str, dict[str, Any]] = {
    "--config": _REPEATABLE | {"metavar": "FILE", "help": "load this YAML file too"},
    "--plugin": _REPEATABLE | {"metavar": "FILE", "help": "load this Python file or folder too"},
    "mode": {"metavar": "MODE", "help": "see 'marubatsu list'"},
    "--json": {"action": "store_true", "help": "print JSON"},
    "--seed": {"type": _checked(read_whole_number), "metavar": "N", "help": "repeat all chance"},
    "--rubric": {"metavar": "FILE", "help": "points for each check; or lesson2, or lesson3"},
    "--entry": {"default": "", "metavar": "FILE", "help": "the file to run in each folder"},
    "--zip-encoding": {
        "type": _checked(_encoding),
        "default": "utf-8",
        "metavar": "NAME",
        "help": "of the names in zips that do not say, such as cp932",
    },
    "--games": {
        "type": _checked(_count),
        "default": GRADED_GAMES,
        "metavar": "N",
        "help": "for each pair (%(default)s)",
    },
    "--move-seconds": {
        "type": _checked(_seconds),
        "metavar": "S",
        "help": "of processor time for a move (60 in a small game, else 5)",
    },
    "--moves": {"default": "", "metavar": '"b2 a1"', "help": "start here: moves, a board or SGF"},
    "--set": _REPEATABLE
    | {"type": _checked(_setting), "metavar": "KEY=VALUE", "help": "change a game setting"},
}
