"""What is worked out beside the game, so that no table waits for it: bots' moves, and odds."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from homegame.bots.base import AtStake
from homegame.events.event import Event
from homegame.rules import Move, View
from homegame.server.bot_turns import Bots
from homegame.server.faults import log_fault
from homegame.table import all_in
from homegame.table.table import Table

# Counting lets other threads run, and a thread is there at once where a process is not.
ODDS = ThreadPoolExecutor(1, "odds")


class Asides:
    """Each answer comes back with the number of its table."""

    def __init__(
        self,
        bots: Bots,
        has_moved: Callable[[int, int, Move], object],
        has_counted: Callable[[int, all_in.Question, all_in.Shares], object],
    ) -> None:
        self._bots, self._has_moved, self._has_counted = bots, has_moved, has_counted
        self.thinking: dict[int, tuple[int, asyncio.Task[None]]] = {}  # and for which turn
        self.counting: dict[int, asyncio.Task[None]] = {}

    def start_what_is_due(self, event: Event, table: Table) -> None:
        number, due = table.number, event.bot_to_act(table)
        if due and self.thinking.get(number, (None,))[0] != due[0]:
            playing = self._play_bot(number, *due, event.at_stake(table), event.bot_pace(table))
            self.thinking[number] = due[0], asyncio.create_task(playing)
        question = table.live and number not in self.counting and all_in.open_question(table.live)
        if question:
            self.counting[number] = asyncio.create_task(self._count_odds(number, question))

    def stop(self) -> None:
        for task in [*(task for _, task in self.thinking.values()), *self.counting.values()]:
            task.cancel()
        self.thinking, self.counting = {}, {}

    async def _play_bot(
        self, table: int, turn: int, level: str, view: View, at_stake: AtStake, pace: float
    ) -> None:
        try:
            move = await self._bots.think(level, view, at_stake, pace)
            if self.thinking.get(table, (None,))[0] == turn:
                del self.thinking[table]
            self._has_moved(table, turn, move)
        except Exception as fault:
            # The turn clock will check or fold for it.
            log_fault("a bot", fault)

    async def _count_odds(self, table: int, question: all_in.Question) -> None:
        shares: all_in.Shares = []
        try:
            shares = await asyncio.get_running_loop().run_in_executor(
                ODDS, all_in.work_out, question
            )
        except Exception as fault:
            # The hand is played on without its percentages.
            log_fault("the odds", fault)
        del self.counting[table]
        self._has_counted(table, question, shares)
