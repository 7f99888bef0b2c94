"""The examples in a page of the docs."""

import re

from marubatsu.registry import private_registry


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def run_python_of(page):
    """Run it, and return the lines that its comments say that it prints."""
    code = "\n".join(blocks(page, "python"))
    with private_registry():
        exec(code, {"__name__": __name__})
    return re.findall(r"print\(.*\)  # (.*)", code)
