"""A board in words, for someone who cannot see it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.input.move_input import Place
from marubatsu.game import Piece
from marubatsu.grid import cell_place
from marubatsu.text import Plural, Text

_SIZES = {1: Text("small"), 2: Text("medium"), 3: Text("large")}


def place_in_words(picture: Picture, place: Place, is_circle: Callable[[int], bool]) -> list[str]:
    """A cell's name and what is on it, or a piece in a hand; then whatever the board points out."""

    def mark(side: int) -> str:
        if picture.look == "wood":
            return Text("white") if side else Text("black")
        return Text("circle") if is_circle(side) else Text("cross")

    def piece(piece: Piece) -> list[str]:
        return [mark(piece.side), _SIZES.get(piece.size, str(piece.size or ""))]

    if isinstance(place, Piece):
        words = [Text("In hand"), *piece(place), str(picture.hands.count(place))]
    elif stack := picture.stacks.get(place):
        words = [place, *piece(stack[-1])]
    elif place in picture.holes:
        words = [place, Text("hole")]
    else:
        words = [place, mark(picture.marks[place]) if place in picture.marks else Text("empty")]
    if isinstance(place, str):
        words += _about_the_cell(picture, place, mark)
    if place == picture.held:
        words.append(Text("picked up"))
    if place in (*picture.hints, *picture.lit):
        words.append(Text("suggested"))
    return list(filter(None, words))


def _about_the_cell(picture: Picture, cell: str, mark: Callable[[int], str]) -> Iterator[str]:
    if picture.layers > 1:
        yield Text("layer {n}", n=cell_place(cell)[1] * picture.layers // picture.height + 1)
    if cell in picture.fading:
        yield Text("leaves next")
    if cell in picture.weights:
        yield Plural("{n} point", "{n} points", n=picture.weights[cell])
    if note := picture.notes.get(cell):
        yield note.text
    for region in picture.regions:
        if cell in region.cells and region.owner is not None:
            yield Text("board won by {mark}", mark=mark(region.owner))
        elif cell in region.cells and region.is_open:
            yield Text("in the lit board")
