"""The `homegame` command. Each subcommand is the function `command` in the module of its name."""

# Until `main` runs, Ctrl-C prints a traceback, so only what is built into Python is imported here.
import _thread
import io
import sys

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
INTERRUPTED = 130  # the status that a shell gives for Ctrl-C


def main() -> None:
    try:
        run_until_ctrl_c()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def run_until_ctrl_c() -> None:
    """However an import takes Ctrl-C, it comes out of here as KeyboardInterrupt."""
    import signal

    # A shell's background job ignores it.
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        return run()
    was_pressed = False

    def interrupt(*_: object) -> None:
        nonlocal was_pressed
        was_pressed = True
        raise KeyboardInterrupt

    def press_again(lost: "sys.UnraisableHookArgs") -> None:
        """Python prints and drops what a finalizer raises, and every import runs one."""
        if lost.exc_type is KeyboardInterrupt:
            _thread.start_new_thread(_thread.interrupt_main, ())
        else:
            sys.__unraisablehook__(lost)

    sys.unraisablehook = press_again
    signal.signal(signal.SIGINT, interrupt)
    try:
        run()
    except Exception:
        # A compiled library such as NumPy reports it as an ImportError.
        if was_pressed:
            raise KeyboardInterrupt from None
        raise
    finally:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


def run() -> None:
    from importlib import import_module

    import typer

    from homegame import __version__

    # A name may hold a letter that the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")

    arguments = sys.argv[1:] or ["serve"]
    if arguments[0].startswith("--") and arguments[0] not in ("--help", "--version"):
        arguments.insert(0, "serve")

    # Only the command that runs is imported, so that none waits for another's libraries.
    wanted = [name for name in COMMANDS if name == arguments[0]]
    if not wanted and arguments[0] != "--version":
        wanted = list(COMMANDS)
    # A traceback that listed local variables could show hidden cards.
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    def show_version(asked: bool) -> None:
        if asked:
            print(f"homegame {__version__}")
            raise typer.Exit

    option = typer.Option(False, "--version", callback=show_version, help="Print the version.")

    @app.callback()
    def homegame(version: bool = option) -> None:
        """A poker room and poker tools. With no command, opens the room."""

    for name in wanted:
        app.command(name)(import_module(f"{__name__}.{name}").command)
    app(arguments, prog_name="homegame")
