"""Tasks for the jobs' tests. A job's process imports them, so this imports little."""

import os
import time
from pathlib import Path

from homegame.table.text import Refused


def say(desk, words):
    return words


def whereabouts(desk):
    return {"process": os.getpid(), "niceness": os.nice(0)}


def wait_for(desk, file):
    """Like the solver, it has an answer even if it is stopped."""
    try:
        while not Path(file).exists():
            desk.progress(0.5, os.getpid())
            time.sleep(0.01)
    except KeyboardInterrupt:
        return "so far"
    return "whole"


def hang(desk):
    desk.progress(0.5, os.getpid())
    time.sleep(600)


def keep(desk, thing):
    desk.kept = thing
    return os.getpid()


def recall(desk):
    return desk.kept


def refuse(desk):
    raise Refused("No such board.", "board")


def break_down(desk, secret):
    raise KeyError(secret)


def hoard(desk):
    return len(bytes(4 * desk.memory + 10**9))
