"""Seats somebody's own bot at a live table."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import msgspec

from homegame.bots.base import AtStake, Bot, tell_of_prizes
from homegame.events import commands
from homegame.events.entrant import Entrant
from homegame.events.settings import Settings
from homegame.events.tournament.scoreboard import Standings
from homegame.rules import Move
from homegame.server.client import Client, Closed
from homegame.server.outgoing import NO_SUCH_TABLE
from homegame.table.seat_view import view_of
from homegame.table.text import Refused, written

RECONNECT_TRIES = 30


class BotFault(Exception):
    """The bot raised, or made a move that the table refused."""


async def play(
    url: str, bot: Bot, name: str, hands: int | None, say: Callable[[str], None]
) -> None:
    """Play until the game ends, the bot has no seat, or it has played `hands`."""
    client = Client(url)
    async with aiohttp.ClientSession() as session:
        await client.connect(session)
        await client.do(commands.Sit(name))
        try:
            say(f"{name} has joined the table.")
            while True:
                try:
                    await take_turns(client, session, bot, name, hands, say)
                    return
                except ConnectionError:
                    say("The connection was lost. Reconnecting...")
                    await reconnect(client, session)
        finally:
            if not client.socket.closed:
                await client.send(commands.Leave())
                await client.socket.close()


async def reconnect(client: Client, session: aiohttp.ClientSession) -> None:
    for _ in range(RECONNECT_TRIES):
        await asyncio.sleep(1)
        try:
            return await client.connect(session)
        except (ConnectionError, aiohttp.ClientError) as error:
            if isinstance(error, Closed) and error.code == NO_SUCH_TABLE:
                raise
    raise ConnectionError("the room did not come back")


async def take_turns(
    client: Client,
    session: aiohttp.ClientSession,
    bot: Bot,
    name: str,
    hands: int | None,
    say: Callable[[str], None],
) -> None:
    answered = told = 0
    chose_after_orbit = None
    while True:
        table = client.table
        assert table.lobby
        assert table.you
        me = table.lobby.players.get(table.you.player or 0)
        if me is None or not (me.is_in_play or me.request) or table.lobby.status == "ended":
            return say(f"{name} is no longer playing.")
        if me.stats.hands > told:
            told = me.stats.hands
            say(progress_of(me, table.lobby.settings))
        if hands is not None and told >= hands:
            return None

        turn, holding = table.play and table.play.turn, table.you.holding
        is_my_turn = turn and holding and turn.seat == holding.seat and turn.id != answered
        is_my_choice = table.lobby.choosing and table.lobby.chooser == me.id
        if table.trouble:
            await client.receive()
        elif turn and is_my_turn and not table.lobby.paused:
            at_stake = await read_prizes(client, session) if hasattr(bot, "play_for") else None
            answered = turn.id if await move(client, bot, name, at_stake) else answered
        elif is_my_choice and chose_after_orbit != table.lobby.orbit:
            # In dealer's choice it keeps the game, so that nobody waits for its time to run out.
            chose_after_orbit = table.lobby.orbit
            with suppress(Refused):
                await client.do(commands.Choose(table.lobby.game))
        elif me.away:
            await client.do(commands.SitOut(False))
        elif me.seat is not None and not (
            me.stack or me.request or table.lobby.settings.tournament
        ):
            await client.do(commands.Rebuy(me.bought))
        else:
            await client.receive()


def progress_of(me: Entrant, settings: Settings) -> str:
    hands = "1 hand" if me.stats.hands == 1 else f"{me.stats.hands:,} hands"
    stack, bought = written(me.stack, settings.chip_currency), written(me.bought, settings.currency)
    return f"After {hands} {me.name} has {stack}, having bought {bought}."


async def read_prizes(client: Client, session: aiohttp.ClientSession) -> AtStake:
    """The room sends a player only his own table's stacks, so the rest are asked for."""
    lobby, deal = client.table.lobby, client.table.deal
    if not (lobby and lobby.settings.tournament and deal):
        return None
    room, _, table = client.url.rpartition("/t/")
    try:
        async with session.get(f"{room}/api/tables/{table}/standings") as reply:
            reply.raise_for_status()
            standings = msgspec.json.decode(await reply.read(), type=Standings)
    except aiohttp.ClientError as error:
        await client.socket.close()
        raise ConnectionError(str(error)) from error
    dealt_in = {each.player for each in deal.players}
    others = (p.chips for p in standings.players if p.chips and p.player not in dealt_in)
    return tuple(standings.prizes), tuple(others)


async def move(client: Client, bot: Bot, name: str, at_stake: AtStake) -> bool:
    deal, play, you = client.table.deal, client.table.play, client.table.you
    assert deal and play and play.turn and you and you.holding  # noqa: PT018
    view = view_of(deal, play.events, you.holding)
    try:
        tell_of_prizes(bot, at_stake)
        chosen = await asyncio.to_thread(bot.act, view)
        if not isinstance(chosen, Move):
            raise TypeError(f"{chosen!r} is not a Move")
        command = commands.act(play.turn.id, chosen)
    except Exception as error:
        raise BotFault(f"{name} failed in hand {deal.number}: {error!r}") from error
    try:
        await client.do(command)
    except Refused as refused:
        if client.table.trouble or (client.table.lobby and client.table.lobby.paused):
            return False
        if refused.field != "turn":
            reason = f"{name} made an illegal move in hand {deal.number}: {refused.reason}"
            raise BotFault(reason) from None
    return True
