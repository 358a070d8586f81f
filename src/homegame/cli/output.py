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
