"""The Japanese translations."""

from babel.messages import pofile

from marubatsu.app.model.display.language import CATALOGUES


def japanese():
    with (CATALOGUES / "ja" / "LC_MESSAGES" / "marubatsu.po").open("rb") as file:
        return {each.id: "".join(each.string) for each in pofile.read_po(file) if each.id}
