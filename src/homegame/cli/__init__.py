"""The `homegame` command. Each subcommand is the function `command` in the module of its name."""

import io
import sys
from importlib import import_module

COMMANDS = (
    "serve",
    "backup",
    "verify",
    "rank",
    "equity",
    "solve",
    "replay",
    "convert",
    "stats",
    "review",
    "match",
    "train",
    "join",
)


def main() -> None:
    import typer

    # A name may hold a letter that the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")

    arguments = sys.argv[1:] or ["serve"]
    if arguments[0].startswith("--") and arguments[0] != "--help":
        arguments.insert(0, "serve")

    # Only the command that runs is imported, so that none waits for another's libraries.
    wanted = arguments[:1] if arguments[0] in COMMANDS else COMMANDS
    # A traceback that listed local variables could show hidden cards.
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(help="A poker room and poker tools. With no command, opens the room.")(
        lambda: None
    )
    for name in wanted:
        app.command(name)(import_module(f"{__name__}.{name}").command)
    app(arguments, prog_name="homegame")
