"""A helper. The plug-in beside it imports it."""


def steps(width: int, one: int, other: int) -> list[int]:
    """How far apart two cells are along each axis, the shorter way first."""
    return sorted([abs(one % width - other % width), abs(one // width - other // width)])
