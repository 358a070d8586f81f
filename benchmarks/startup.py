"""How long a new process takes to import the library, and to answer on the command line."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator

from benchmarks.harness import Row, race

# The package imports a name when it is first used, so `import homegame` alone does nothing.
IMPORT = "from homegame import Hand, evaluate, parse_range"
TIMED_IMPORT = f"from time import process_time as now; t = now(); {IMPORT}; print(now() - t)"


def rows() -> Iterator[Row]:
    yield Row(f"`{IMPORT}`", min(float(python("-c", TIMED_IMPORT)) for _ in range(10)))
    (seconds,) = race(
        lambda: python("-m", "homegame", "equity", "AhKh", "QsQd"), clock=time.perf_counter
    )
    yield Row("`homegame equity AhKh QsQd`, start to exit, by the clock", seconds)


def python(*arguments: str) -> str:
    """Bytecode is cached, as it is for an installed package."""
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.check_output([sys.executable, *arguments], text=True, env=environment)
