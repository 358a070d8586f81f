import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from homegame.deck.equity.workers import core_count

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """Tests of the room and the page spend a part of their time waiting."""
    return core_count() + 1


@pytest.fixture(scope="session")
def corpus():
    """The folder of real hands, which is kept outside the project."""
    if not os.environ.get("HOMEGAME_CORPUS"):
        pytest.skip("HOMEGAME_CORPUS does not name a folder of real hands")
    return Path(os.environ["HOMEGAME_CORPUS"])


@pytest.fixture(scope="session")
def cli():
    """Runs the real command: `cli("rank", "AsKsQsJsTs").stdout`."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "homegame", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", **options)

    return run
