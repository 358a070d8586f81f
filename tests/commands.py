"""The command, run in the tests' own process, which saves a third of a second each time.

The `cli` fixture starts a real process, for what depends on that.
"""

import gc
import io
from contextlib import chdir, redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from unittest.mock import patch

import pytest

from homegame import cli


def homegame(*arguments, input="", cwd="."):
    words = ["homegame", *map(str, arguments)]
    given, out, errors = (
        io.TextIOWrapper(io.BytesIO(data), "utf-8", write_through=True)
        for data in (input.encode(), b"", b"")
    )
    thresholds = gc.get_threshold()
    with (
        chdir(cwd),
        patch.multiple("sys", argv=words, stdin=given),
        redirect_stdout(out),
        redirect_stderr(errors),
        pytest.raises(SystemExit) as end,
    ):
        cli.run()
    gc.unfreeze()
    gc.set_threshold(*thresholds)
    printed = [stream.buffer.getvalue().decode() for stream in (out, errors)]
    return CompletedProcess(words, end.value.code, *printed)
