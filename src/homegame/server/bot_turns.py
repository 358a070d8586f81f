"""A bot's turn in the room: a decision made in the bots' process, and a natural pause."""

import asyncio
import random
from functools import cache

from homegame.bots import Bot, make_bot
from homegame.bots.base import AtStake, tell_of_prizes
from homegame.rules import Move, View
from homegame.server.workers import Worker

PAUSE_SECONDS = (0.4, 1.1)


@cache
def bot_of_level(level: str) -> Bot:
    return make_bot(level)


def decide(level: str, view: View, at_stake: AtStake) -> Move:
    bot = bot_of_level(level)
    tell_of_prizes(bot, at_stake)
    return bot.act(view)


async def think(worker: Worker, level: str, view: View, at_stake: AtStake, pace: float) -> Move:
    """The pause is drawn at random and runs beside the work, so its length gives nothing away."""
    pause = asyncio.sleep(pace * random.uniform(*PAUSE_SECONDS))
    move, _ = await asyncio.gather(worker.run(decide, level, view, at_stake), pause)
    return move
