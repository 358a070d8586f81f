"""How much memory a solve takes, and whether there is that much."""

from pathlib import Path

from homegame.solver.runouts import Runouts
from homegame.solver.tree import Count
from homegame.solver.walk import scratch_size

ALWAYS_FITS = 64_000_000
BYTES_A_POINT = 250
CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


class TooLarge(ValueError):
    """`size` is the bytes that the tree would take."""

    def __init__(self, size: int, room: int | None, is_exact: bool = True) -> None:
        super().__init__(size, room, is_exact)
        self.size, self.room, self.is_exact = size, room, is_exact

    def __str__(self) -> str:
        needs = ("" if self.is_exact else "about ") + in_words(self.size)
        limit = (
            "has too many lines"
            if self.room is None
            else f"there is room for {in_words(self.room)}"
        )
        advice = "take fewer sizes, narrower ranges or a later street"
        return f"this tree needs {needs}, and {limit}: {advice}"


def in_words(size: float) -> str:
    for unit, name in (10**12, "TB"), (10**9, "GB"), (10**6, "MB"), (10**3, "kB"):
        if size >= unit or name == "kB":
            break
    return f"{size / unit:,.{1 if size < 10 * unit else 0}f} {name}"


def numbers_kept(counts: list[Count], runouts: Runouts) -> tuple[int, int]:
    """The regrets, and the numbers of the average strategy. Each takes two bytes."""
    regrets = average = 0
    for count, widths in zip(counts, runouts.widths, strict=True):
        for moves, decisions, width in zip(count.moves, count.decisions, widths, strict=True):
            regrets += moves * width
            average += (moves - decisions) * width
    return regrets, average


def bytes_needed(counts: list[Count], runouts: Runouts, threads: int, is_deep: bool = False) -> int:
    """A deep tree has a second copy of its average."""
    regrets, average = numbers_kept(counts, runouts)
    scratch = scratch_size([count.largest for count in counts], runouts.widest)
    tree = BYTES_A_POINT * sum(count.points for count in counts)
    return 2 * (regrets + average * (1 + is_deep)) + runouts.size + tree + threads * scratch


def free_memory() -> int:
    import psutil  # It takes longer to import than a river takes to solve.

    free: int = psutil.virtual_memory().available
    limit = CONTAINER_LIMIT.read_text().strip() if CONTAINER_LIMIT.exists() else ""
    if limit.isdecimal():
        free = min(free, int(limit) - psutil.Process().memory_info().rss)
    return max(free, 0)


def check_room(size: int, memory: float | None, is_exact: bool = True) -> None:
    if memory is None and size <= ALWAYS_FITS:
        return
    room = free_memory() if memory is None else int(memory)
    if size > room:
        raise TooLarge(size, room, is_exact)
