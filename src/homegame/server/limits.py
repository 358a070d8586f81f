"""How much one client may ask of the room. docs/running-a-room.md states each limit.

A whole club may be behind one router, so each leaves room for 60 people doing the same at once.
"""

import os
import sys
import time
from collections import Counter
from dataclasses import dataclass
from ipaddress import ip_address, ip_network

from aiohttp import web

MESSAGE_BYTES = 8192
HISTORY_FILE_BYTES = 4_000_000
IMPORTED_FILE_BYTES = 20_000_000
IMPORT_BYTES = 30_000_000  # the results of about 200,000 hands
ODDS_QUESTION_BYTES = 100_000
UNREAD_BYTES = 256_000
WATCHERS_PER_TABLE = 200
WATCHERS_PER_CLIENT = 300
SOCKETS_PER_SEAT = 8
SOCKETS_PER_CLIENT = 1000
CHORES_WAITING = 200
HELLO_SECONDS = 10

# Reviews and solves. One client may have half of what the room holds.
JOBS, JOBS_PER_DEVICE, JOBS_BYTES = 240, 6, 100_000_000
QUICK_TASKS, QUICK_SECONDS = 2, 20.0
LONG_TASKS, LONG_SECONDS = 2, 120.0
KEPT, KEPT_SECONDS = 3, 600.0
SILENT_SECONDS = 30.0
JOB_BYTES = 1_000_000_000
JOB_SPARE_BYTES = 300_000_000  # for Python, the tables of hands and the bots' strategies
JOB_NICENESS = 19
EXPERT_SECONDS = 1.9  # and then `hard` moves for it, within the two seconds
HANDS_REVIEWED = 1000
RANGES_BYTES = 200_000


def job_bytes() -> int:
    """Every process at its limit still leaves a small machine half of its memory."""
    if sys.platform == "win32":
        return JOB_BYTES
    machine = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return min(JOB_BYTES, machine // 2 // (QUICK_TASKS + LONG_TASKS + KEPT))


@dataclass(frozen=True)
class Rate:
    at_once: int
    per_second: float


MESSAGES = Rate(200, 50)
CHAT = Rate(10, 1)
REQUESTS = Rate(1500, 100)
CHORES = Rate(200, 10)
NEW_JOBS = Rate(300, 20)
WRONG_PINS = Rate(80, 1 / 60)
NEW_TABLES = Rate(100, 1 / 60)


class Allowance:
    """A token bucket."""

    __slots__ = ("_left", "_rate", "_when")

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._when = rate, float(rate.at_once), time.monotonic()

    def refill(self) -> float:
        now, rate = time.monotonic(), self._rate
        self._left = min(rate.at_once, self._left + (now - self._when) * rate.per_second)
        self._when = now
        return self._left

    def spend(self) -> bool:
        allowed = self.refill() >= 1
        self._left -= allowed
        return allowed

    def refund(self) -> None:
        self._left += 1


class Clients:
    """What each address has used."""

    def __init__(self) -> None:
        self.sockets = Counter[str]()
        self._allowances: dict[tuple[str, Rate], Allowance] = {}

    def spend(self, request: web.Request, rate: Rate) -> bool:
        key = address(request), rate
        if key not in self._allowances:
            self._allowances[key] = Allowance(rate)
        return self._allowances[key].spend()

    def refund(self, request: web.Request, rate: Rate) -> None:
        if allowance := self._allowances.get((address(request), rate)):
            allowance.refund()

    def forget_the_quiet(self) -> None:
        self.sockets = +self.sockets
        self._allowances = {
            key: allowance
            for key, allowance in self._allowances.items()
            if allowance.refill() < key[1].at_once
        }


def forwarded(request: web.Request, header: str) -> str | None:
    """What a proxy on this machine says. The last entry is its own; a client wrote the rest."""
    values = request.headers.getall(header, None)
    if values and request.remote and ip_address(request.remote).is_loopback:
        return values[-1].rpartition(",")[2].strip()
    return None


def address(request: web.Request) -> str:
    try:
        client = ip_address(forwarded(request, "X-Forwarded-For") or request.remote or "")
    except ValueError:
        return "unknown"
    if client.version == 4:
        return str(client)
    # One home has a whole IPv6 network to pick its addresses from.
    return str(client.ipv4_mapped or ip_network((client, 64), strict=False))
