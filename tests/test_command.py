"""What the `homegame` command and the package do before any one command runs."""

import signal
import subprocess
import sys

import pytest

import homegame

# Starts as the installed command does, and presses Ctrl-C as one module is being imported.
PRESSING = """
import signal, sys
module, how = sys.argv[1:3]
del sys.argv[1:3]
signal.signal(signal.SIGINT, signal.default_int_handler)

class Finalized:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)

class Finder:
    def find_spec(self, name, *_):
        if name == module and how == "in a finalizer":
            Finalized()
        elif name == module:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                if how == "plainly":
                    raise
            raise ImportError("as NumPy reports it")

sys.meta_path.insert(0, Finder())
from homegame.cli import main
main()
"""


def python(code, *arguments):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_version(cli):
    done = cli("--version")
    assert (done.returncode, done.stdout) == (0, f"homegame {homegame.__version__}\n")


def test_help_names_the_version_and_every_command(cli):
    from homegame.cli import COMMANDS

    assert {"--version", *COMMANDS} <= set(cli("--help").stdout.split())


@pytest.mark.parametrize(
    ("module", "how"),
    [
        ("typer", "plainly"),
        ("homegame._cython", "plainly"),
        ("homegame.cli.match", "as another error"),
        ("homegame.bots", "plainly"),
        ("homegame.bots", "as another error"),
        ("homegame.bots", "in a finalizer"),
    ],
)
def test_ctrl_c_during_an_import_ends_the_command_quietly(module, how):
    done = python(PRESSING, module, how, "match", "caller", "caller", "--hands", "100000000")
    assert (done.returncode, done.stderr.strip()) == (128 + signal.SIGINT, "")


def test_nothing_is_imported_before_the_command_is_ready_for_ctrl_c():
    code = "import sys; old = set(sys.modules); import homegame.cli; print(*set(sys.modules) - old)"
    assert set(python(code).stdout.split()) == {"homegame", "homegame.cli"}


def test_every_name_of_the_package_is_there():
    assert set(homegame.__all__) <= set(dir(homegame))
    for name in homegame.__all__:
        assert name == "GAMES" or getattr(homegame, name).__name__ == name
    assert "nlhe" in homegame.GAMES
    assert not hasattr(homegame, "Poker")
