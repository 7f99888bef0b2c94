"""How loading grows with a file's size, and how soon a file over a limit is refused."""

import tempfile
from contextlib import suppress
from pathlib import Path

import marubatsu as mb
from benchmarks.report import heading, milliseconds, row


def load(text: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "big.yaml")).write_text(text)

        def attempt() -> None:
            with suppress(mb.ConfigError):
                mb.load(path)

        return min(milliseconds(attempt) for _ in range(3))


def strategies(count: int) -> str:
    entries = (
        f"  S{n}: {{type: mix, of: {{S{n // 50 - 1 if n > 49 else 'tart'}: 1}}}}\n"
        for n in range(count)
    )
    return "strategies:\n  start: {type: perfect}\n" + "".join(entries)


def main() -> None:
    heading("Loading")
    small, large = load(strategies(1000)), load(strategies(10_000))
    row("1,000 strategies", small, "ms")
    row("10,000 against 1,000", large / small, "×", most=12)
    laughs = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
    refused = {
        "size": "#" * 2_000_000,
        "nesting": "[" * 900_000,
        "aliases": laughs,
        "values": "- 1\n" * 200_000,
    }
    for limit, text in refused.items():
        row(f"refusal for {limit}", load(text), "ms", most=1000)


if __name__ == "__main__":
    main()
