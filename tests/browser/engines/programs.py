"""Finds the browsers' programs, and runs them so that nothing outlives a test."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress

import pytest


def installed(name):
    if path := shutil.which(name):
        return path
    # A skip in CI would let an engine go untested without anyone noticing.
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up(f"{name} is missing: scripts/install-test-programs installs it on Debian")


@contextmanager
def running(command, folder, variables=None, **options):
    """`folder` is the program's home, and takes its output as NAME.log."""
    # With none of the user's desktop, proxy or settings, it behaves the same on every machine.
    bare = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}
    bare |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "GSETTINGS_BACKEND": "memory"}
    with (folder / f"{os.path.basename(command[0])}.log").open("w") as log:
        process = subprocess.Popen(
            command,
            env=bare | (variables or {}),
            stdout=log,
            stderr=log,
            start_new_session=True,
            **options,
        )
    try:
        yield process
    finally:
        # A browser is many processes. Asked first, an X server removes its socket.
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(5)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
