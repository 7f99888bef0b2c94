"""One side's pieces as 27 bits: nine cells for the small ones, then the medium, then the large."""

from __future__ import annotations

from marubatsu.games.square import ALL, CELLS_OF, GAPS, HAS_LINE, MIRRORS

LAYERS = (0, 9, 18)  # where each size's nine bits start
EACH = 2  # pieces of each size


def tops(mine: int, theirs: int) -> int:
    """The cells on which a piece of `mine` shows."""
    both = mine | theirs
    return mine >> 18 | (mine >> 9 | mine & ~(both >> 9)) & ~(both >> 18) & ALL


def lifts(mine: int, theirs: int) -> list[tuple[int, int, int]]:
    """Each piece that can be picked up, large ones first.

    As (its size's layer, what is left of `mine`, the cells where it may land). A piece from the
    hand leaves `mine` as it is.
    """
    both, found, above = mine | theirs, [], 0
    for layer in (18, 9, 0):
        own = mine >> layer & ALL
        showing = own & ~above
        above |= both >> layer & ALL
        if own.bit_count() < EACH:
            found.append((layer, mine, ALL ^ above))
        for cell in CELLS_OF[showing]:
            found.append((layer, mine ^ cell << layer, ALL ^ above))
    return found


def wins_at_once(mine: int, theirs: int) -> bool:
    """Whether the mover can show a line without leaving one of theirs uncovered."""
    both = mine | theirs
    large = both >> 18
    gaps = GAPS[mine >> 18 | (mine >> 9 | mine & ~(both >> 9)) & ~large & ALL] & ~large
    if not gaps:
        return False
    if (mine >> 18).bit_count() < EACH:
        return True
    for _, rest, room in lifts(mine, theirs):
        if room & gaps:
            for cell in CELLS_OF[GAPS[tops(rest, theirs)] & room]:
                if not HAS_LINE[tops(theirs, rest) & ~cell]:
                    return True
    return False


def canonical(mine: int, theirs: int) -> int:
    """One number for a position and its seven mirror images."""
    a, b, c = mine & ALL, mine >> 9 & ALL, mine >> 18
    d, e, f = theirs & ALL, theirs >> 9 & ALL, theirs >> 18
    return min(
        [m[a] | m[b] << 9 | m[c] << 18 | m[d] << 27 | m[e] << 36 | m[f] << 45 for m in MIRRORS]
    )
