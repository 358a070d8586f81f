"""A bot's turn in the room: a decision made in another process, and a natural pause.

`expert` solves in a process of its own, at the lowest priority, so no other bot waits for it.
When that process is taken or is too slow, `hard` makes the move.
"""

import asyncio
import random
from functools import cache

from msgspec.json import decode

from homegame.bots import Bot, make_bot
from homegame.bots.base import AtStake, tell_of_prizes
from homegame.bots.expert import may_solve
from homegame.rules import Move, View
from homegame.server import limits
from homegame.server.desks import Desk, DeskProcess, Task
from homegame.server.workers import SideProcess
from homegame.table.text import Refused

PAUSE_SECONDS = (0.4, 1.1)


@cache
def bot_of_level(level: str) -> Bot:
    return make_bot(level)


def decide(level: str, view: View, at_stake: AtStake) -> Move:
    bot = bot_of_level(level)
    tell_of_prizes(bot, at_stake)
    return bot.act(view)


def solve(_: Desk, view: View, at_stake: AtStake) -> tuple[str, int]:
    move = decide("expert", view, at_stake)
    return move.kind, move.amount


def warm_up(_: Desk) -> None:
    bot_of_level("expert")


class Bots:
    def __init__(self) -> None:
        self._worker = SideProcess()
        self._desk: DeskProcess | None = None
        self._solving: asyncio.Task[bytes | None] | None = None

    async def think(self, level: str, view: View, at_stake: AtStake, pace: float) -> Move:
        """The pause is drawn at random and runs beside the work, so its length tells no cards."""
        pause = asyncio.sleep(pace * random.uniform(*PAUSE_SECONDS))
        move, _ = await asyncio.gather(self._decide(level, view, at_stake), pause)
        return move

    async def _decide(self, level: str, view: View, at_stake: AtStake) -> Move:
        if level == "expert":
            level = "hard"
            if may_solve(view):
                if move := await self._solve(view, at_stake):
                    return move
            elif not (self._desk and self._desk.is_usable()):
                self._begin(warm_up)
        return await self._worker.run(decide, level, view, at_stake)

    async def _solve(self, view: View, at_stake: AtStake) -> Move | None:
        if solving := self._begin(solve, view, at_stake):
            await asyncio.wait([solving], timeout=limits.EXPERT_SECONDS)
            if solving.done() and (answer := solving.result()):
                return Move(*decode(answer))
        return None

    def _begin(self, task: Task, *arguments: object) -> asyncio.Task[bytes | None] | None:
        """None if the process is taken. A task that is late runs on, for the hand's next turn."""

        async def run(desk: DeskProcess) -> bytes | None:
            try:
                return await desk.run(task, arguments, limits.QUICK_SECONDS, 0, lambda *_: None)
            except Refused:
                return None

        if self._solving and not self._solving.done():
            return None
        if self._desk and not self._desk.is_usable():
            self._desk.close()
            self._desk = None
        self._desk = self._desk or DeskProcess()
        self._solving = asyncio.create_task(run(self._desk))
        return self._solving

    def close(self) -> None:
        if self._solving:
            self._solving.cancel()
        if self._desk:
            self._desk.close()
        self._worker.close()
