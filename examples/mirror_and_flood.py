"""A rule and a trick, which mirror_and_flood.yaml puts to use. Pass it with --config."""

from marubatsu import Move, Trick, Turn, register


@register("mirror")
def mirror(turn: Turn) -> list[Move]:
    """The free cells across the centre from the opponent's marks."""
    game = turn.game
    across = dict(zip(game.cells, reversed(game.cells), strict=True))
    wanted = {across[cell] for cell in game.cells if game.owner(turn.state, cell) == 1 - turn.side}
    return [move for move in turn.moves if game.format_move(move) in wanted]


@register("flood", kind="trick")
def flood(turn: Turn) -> Trick:
    """Washes the opponent's marks out of the bottom row."""
    bottom = turn.game.cells[-turn.game.width :]
    theirs = [cell for cell in bottom if turn.game.owner(turn.state, cell) == 1 - turn.side]
    return Trick("flood", removes=tuple(theirs))
