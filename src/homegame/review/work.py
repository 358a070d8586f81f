"""The limits on a review, and the telling of its progress."""

import math
import time
from collections.abc import Callable
from contextlib import suppress

from homegame.review.results import ReviewProgress, Stopped

Progress = Callable[[ReviewProgress], object]


class Work:
    def __init__(
        self,
        time_limit: float | None,
        memory: int | None,
        threads: int | None,
        progress: Progress | None,
    ) -> None:
        if time_limit is not None and not time_limit >= 0:
            raise ValueError(f"the time limit is 0 or more seconds, not {time_limit}")
        if threads is not None and threads < 1:
            raise ValueError(f"the number of threads must be at least 1, not {threads}")
        self.time_limit = math.inf if time_limit is None else time_limit
        self.memory, self.threads, self.progress = memory, threads, progress
        self.start, self.done = time.monotonic(), 0.0
        self.stopped: Stopped = ""
        # The part of the whole that the hand under review stands for.
        self.span = (0.0, 1.0)

    @property
    def seconds_left(self) -> float:
        if self.stopped == "interrupt":
            return 0.0
        return max(self.start + self.time_limit - time.monotonic(), 0.0)

    @property
    def time_used(self) -> float:
        """As a part of the limit."""
        return min((time.monotonic() - self.start) / self.time_limit, 1) if self.time_limit else 1

    def leave_half(self) -> None:
        """However long it took to look through the hands, the largest pots are still solved."""
        self.start = max(self.start, time.monotonic() - self.time_limit / 2)

    def report(self, done: float, doing: str) -> None:
        """An interruption is noted before it is passed on, since the solver keeps it to itself."""
        first, last = self.span
        self.done = max(self.done, first + (last - first) * done)
        try:
            if self.progress:
                self.progress(ReviewProgress(self.done, doing))
        except KeyboardInterrupt:
            self.stopped = "interrupt"
            raise

    def finish(self) -> None:
        if not self.stopped:
            self.span = (1.0, 1.0)
            with suppress(KeyboardInterrupt):
                self.report(1.0, "Done")

    def ran_out(self) -> None:
        self.stopped = self.stopped or "time"
