"""A progress bar on the terminal, which appears only once the work has proved long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

SECONDS_BEFORE_BAR = 0.3


@contextmanager
def progress_bar(label: str, hidden: bool = False) -> Iterator[Callable[[float], None]]:
    """Yields a function to be told the fraction done."""
    is_seen = sys.stderr.isatty() and not hidden
    appears = time.monotonic() + SECONDS_BEFORE_BAR if is_seen else float("inf")
    bar = None

    def show(done: float) -> None:
        nonlocal bar
        if bar is None:
            if time.monotonic() < appears:
                return
            from rich.console import Console
            from rich.progress import Progress

            # What is printed meanwhile goes above the bar, unless it is bound for a file.
            console, shared = Console(stderr=True), sys.stdout.isatty()
            bar = Progress(console=console, transient=True, redirect_stdout=shared)
            closing.enter_context(bar)
            bar.add_task(label, total=1)
        bar.update(bar.task_ids[0], completed=done)

    with ExitStack() as closing:
        yield show
