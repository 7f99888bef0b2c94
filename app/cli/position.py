"""Checks a position from the command line against the mode that it was given for."""

from __future__ import annotations

from marubatsu.app.cli.arguments import Options
from marubatsu.app.model.review.sharing import from_line
from marubatsu.config.catalog import Catalog
from marubatsu.formats.reader import tidy
from marubatsu.formats.refusals import OtherGame
from marubatsu.formats.shared_line import is_shared_line, read_shared_line
from marubatsu.game import Game


def asked_game(catalog: Catalog, options: Options) -> Game:
    """The mode's, with the settings and the seed that the options give. It suits their moves."""
    game = catalog.game(options.mode, seed=options.seed, **dict(options.set))
    require_same_game(catalog, options.moves, options.mode, game)
    return game


def require_same_game(catalog: Catalog, text: str, mode: str, game: Game) -> None:
    """Refuse a shared line of another game than `game`. Only a catalog knows what it names."""
    if not is_shared_line(line := tidy(text)):
        return
    other = catalog.games.read(from_line(catalog, line).game)
    theirs, ours = catalog.games.describe(other), catalog.games.describe(game)
    if (other.width, other.height) != (game.width, game.height):
        their_part, our_part = (f"{each.width}×{each.height}" for each in (other, game))
    else:
        # Weights that are not dealt yet fit any, and how they were dealt does not change the play.
        keys = (key for key in ("type", *ours) if key != "deal" and ours[key] is not None)
        if (key := next((key for key in keys if theirs.get(key) != ours[key]), None)) is None:
            return
        their_part, our_part = (f"{key}={each.get(key)}" for each in (theirs, ours))
    name = read_shared_line(line).name
    raise OtherGame(f"That line is of {name} ({their_part}), but this game is {mode} ({our_part})")
