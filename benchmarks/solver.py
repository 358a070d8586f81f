"""The solver on six spots, beside postflop-solver's stated figures: `make bench ARGS=solver`.

Those figures are for one Cortex-A78 core, so the ratios hold only on such a machine. Each spot is
solved in a process of its own, from the text of its ranges to the answer.
"""

import json
import multiprocessing
import os
import resource
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from benchmarks.harness import Row

ARGUMENTS = "ranges", "board", "pot", "stack", "bets", "raises"
REPEATS = {5: 30, 4: 3, 3: 1}  # by the cards on the board


def measure(spot: dict[str, Any], threads: int) -> tuple[float, int, float]:
    """The best time by the clock, the iterations, and the whole process's peak in MB."""
    from homegame.solver import solve

    best = float("inf")
    for _ in range(REPEATS[len(spot["board"]) // 2]):
        start = time.perf_counter()
        answer = solve(*[spot[name] for name in ARGUMENTS], target=0.003, threads=threads)
        best = min(best, time.perf_counter() - start)
    if answer.stopped != "target" or abs(answer.values[0] - spot["value"]) > 0.003 * spot["pot"]:
        raise ValueError(f"{spot['id']} should be worth {spot['value']}: {answer}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return best, answer.iterations, peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def rows() -> Iterator[Row]:
    if not os.environ.get("HOMEGAME_CORPUS"):
        return
    spots = json.loads(
        (Path(os.environ["HOMEGAME_CORPUS"]).parent / "solver_spots.json").read_text()
    )
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as alone:
        for spot in spots:
            peer = spot["peer"]
            seconds, iterations, peak = alone.submit(measure, spot, 1).result()
            ours = f"Solve `{spot['id']}`: {iterations} iterations, {peak:.0f} MB"
            theirs = f"postflop-solver: {peer['iterations']}, {peer['mb']:g} MB"
            yield Row(ours, seconds, peer["seconds"], theirs)
            if len(spot["board"]) < 10:
                shared = alone.submit(measure, spot, 2).result()[0]
                yield Row("The same on two threads", shared, seconds, "one thread")
