"""What is worked out beside the game, so that no table waits for it: bots' moves, and odds."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

from homegame.bots.base import AtStake
from homegame.events.event import Event
from homegame.rules import Move, View
from homegame.server.bot_turns import Bots
from homegame.server.faults import log_fault
from homegame.table import all_in
from homegame.table.table import Table

# Counting lets other threads run, and a thread is there at once where a process is not.
ODDS = ThreadPoolExecutor(1, "odds")


class Asker(Protocol):
    """Each answer comes back with the number of its table."""

    def bot_has_moved(self, table: int, turn: int, move: Move) -> None: ...

    def odds_are_counted(
        self, table: int, asked: all_in.Question, shares: all_in.Shares
    ) -> None: ...


class Asides:
    """Only a task holds its asker, so that a table is freed as soon as the room drops it."""

    def __init__(self, bots: Bots) -> None:
        self._bots = bots
        self.thinking: dict[int, tuple[int, asyncio.Task[None]]] = {}  # and for which turn
        self.counting: dict[int, asyncio.Task[None]] = {}

    def start_what_is_due(self, asker: Asker, event: Event, table: Table) -> None:
        number, due = table.number, event.bot_to_act(table)
        if due and self.thinking.get(number, (None,))[0] != due[0]:
            playing = self._play_bot(
                asker, number, *due, event.at_stake(table), event.bot_pace(table)
            )
            self.thinking[number] = due[0], asyncio.create_task(playing)
        question = table.live and number not in self.counting and all_in.open_question(table.live)
        if question:
            self.counting[number] = asyncio.create_task(self._count_odds(asker, number, question))

    def stop(self) -> None:
        for task in [*(task for _, task in self.thinking.values()), *self.counting.values()]:
            task.cancel()
        self.thinking, self.counting = {}, {}

    async def _play_bot(
        self,
        asker: Asker,
        table: int,
        turn: int,
        level: str,
        view: View,
        at_stake: AtStake,
        pace: float,
    ) -> None:
        try:
            move = await self._bots.think(level, view, at_stake, pace)
            if self.thinking.get(table, (None,))[0] == turn:
                del self.thinking[table]
            asker.bot_has_moved(table, turn, move)
        except Exception as fault:
            # The turn clock will check or fold for it.
            log_fault("a bot", fault)

    async def _count_odds(self, asker: Asker, table: int, question: all_in.Question) -> None:
        shares: all_in.Shares = []
        try:
            shares = await asyncio.get_running_loop().run_in_executor(
                ODDS, all_in.work_out, question
            )
        except Exception as fault:
            # The hand is played on without its percentages.
            log_fault("the odds", fault)
        del self.counting[table]
        asker.odds_are_counted(table, question, shares)
