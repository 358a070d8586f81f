"""What every command prints the same way."""

import sys
from importlib.util import find_spec
from typing import Annotated, NoReturn

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def fail(problem: object) -> NoReturn:
    """End the command with one line that names the cause."""
    print(f"homegame: {problem}", file=sys.stderr)
    raise typer.Exit(2)


def need_extra(extra: str, module: str) -> None:
    """For an option that is named after the extra which it needs."""
    if find_spec(module) is None:
        fail(f"--{extra} needs an extra: in the checkout, pip install '.[{extra}]'")


def printable(text: str) -> str:
    """Text from a file, without the control characters that a terminal would obey."""
    return text if text.isprintable() else "".join(c if c.isprintable() else "?" for c in text)


def width_of(text: str) -> int:
    """On a terminal, where some letters take two places and some marks none."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def table_lines(rows: list[list[str]]) -> list[str]:
    """Labels, and then columns of figures. None is cut short: a wide table runs over."""
    rows = [list(map(printable, row)) for row in rows]
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (width - width_of(cell)) for cell, width in zip(row, widths, strict=True)]
        lines.append("  ".join([row[0] + gaps[0], *map(str.__add__, gaps[1:], row[1:])]))
    return lines


def print_table(rows: list[list[str]]) -> None:
    print("\n".join(table_lines(rows)))
