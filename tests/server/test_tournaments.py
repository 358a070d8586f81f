"""A tournament on several tables, over real sockets and through SQLite."""

import asyncio
import random
from contextlib import suppress

import pytest

from homegame.events import commands as c
from homegame.server import audiences, hands_api
from homegame.server.client import Client
from homegame.table import stages, turns
from homegame.table.text import Refused
from tests.server.club import has_ended, new_club
from tests.server.players import api, everyone, my_turn, new_table, play_on
from tests.server.process import RoomProcess

THREE_A_TABLE = {"tournament": True, "seats": 3, "stack": 400, "turn_seconds": 600}


@pytest.fixture
def no_waiting(monkeypatch):
    monkeypatch.setattr(turns, "RUNOUT_SECONDS", 0)
    monkeypatch.setattr(stages, "FIRST_HAND_SECONDS", 0)


class Entrant(Client):
    """Checks that it is shown no cards but its own, and is dealt in only where it sits."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.tables, self.heard = [], []

    async def take_in(self, text):
        update, table = await super().take_in(text), self.table
        self.heard += [note.text for note in update.notes]
        if table.lobby.table not in self.tables:
            self.tables.append(table.lobby.table)
        assert table.deal is None or table.deal.table == table.lobby.table
        if own := table.you.holding:
            assert table.deal.players[own.seat].player == table.you.player
        return update

    @property
    def me(self):
        return self.table.you.elsewhere or self.table.lobby.players[self.table.you.player]

    async def shove(self, rng, done=has_ended):
        while not done(self.table):
            if turn := my_turn(self):
                is_bold = turn.max_raise_to and rng.random() < 0.3
                move = ("raise", turn.max_raise_to) if is_bold else ("call",)
                await self.do(c.Act(turn.id, *move))
            else:
                await self.receive()


async def enter(session, url, count, **settings):
    players = [await new_table(session, url, "P0", Entrant, **THREE_A_TABLE | settings)]
    for nth in range(1, count):
        players.append(guest := Entrant(players[0].url))
        await guest.connect(session)
        await guest.do(c.Sit(f"P{nth}"))
    await players[0].do(c.Start())
    await everyone(players, lambda table: table.play)
    return players


async def read(session, client, path):
    headers = {"Authorization": f"Bearer {client.secret}"}
    async with session.get(api(client, path), headers=headers) as response:
        return await response.json()


async def test_killed_at_random_it_is_played_to_a_winner_with_every_chip(tmp_path, session):
    rng = random.Random(3)

    async def until_it_is_killed(player):
        with suppress(ConnectionError):
            await player.shove(rng)
        await player.socket.close()

    with RoomProcess(tmp_path) as room:
        players = await enter(session, room.url, 8, stack=150, bounty=500)
        while not has_ended(players[0].table):
            playing = asyncio.gather(*map(until_it_is_killed, players))
            await asyncio.wait([playing], timeout=rng.uniform(1, 5))
            room.kill()
            await playing
            room.start()
            await asyncio.gather(*(player.connect(session) for player in players))
            rows = (await read(session, players[0], "/standings"))["players"]
            chairs = [(row["table"], row["seat"]) for row in rows if not row["is_out"]]
            assert (sum(row["chips"] for row in rows), len(set(chairs))) == (8 * 150, len(chairs))
        ledger = await read(session, players[0], "/ledger")
        assert room.log == ""
    paid = [line["amount"] for line in ledger["entries"] if line["kind"] != "buy-in"]
    assert (sum(paid), sum(row["net"] for row in ledger["rows"])) == (8 * 2000, 0)
    assert all(len(player.tables) > 1 for player in players if player.me.place <= 2)


async def test_one_who_is_out_watches_any_table_and_chats_there(inside, session):
    host, *others = await enter(session, inside.url, 9)
    watcher = next(player for player in others if player.me.table != host.me.table)
    with pytest.raises(Refused, match="once you are out"):
        await watcher.do(c.Watch(host.me.table))
    await watcher.do(c.Leave())
    playing = [p for p in others if p.me.table == watcher.me.table and p is not watcher]
    folding = [play_on(p, random.Random(1), lambda t: t.deal.nth > 1, 1) for p in playing]
    await asyncio.gather(watcher.until(lambda table: table.may.watch), *folding)

    await watcher.do(c.Watch(host.me.table))
    assert (watcher.table.deal, watcher.table.you.holding) == (host.table.deal, None)
    assert watcher.table.you.elsewhere.place == 9
    await watcher.do(c.Chat("go on"))
    with pytest.raises(Refused, match="Only the host"):
        await watcher.do(c.Chat("all of you", table=0))
    await host.do(c.Chat("pizza", table=0))
    await asyncio.gather(*(p.until(lambda _, p=p: "pizza" in p.heard) for p in others))
    assert {p.table.lobby.table for p in [host, *others] if "go on" in p.heard} == {host.me.table}


async def test_a_crowd_is_told_a_few_at_a_time_and_misses_no_word(inside, session, monkeypatch):
    monkeypatch.setattr(audiences, "FRONT_ROW", 4)
    monkeypatch.setattr(audiences, "BACK_ROW", 2)
    host, *others = await enter(session, inside.url, 6)
    crowd = [Entrant(host.url) for _ in range(7)]
    for watcher in crowd:
        await watcher.connect(session)
    for nth in range(5):
        await host.do(c.Chat(str(nth), table=0))
    await host.do(c.Pause(True))
    await everyone(others + crowd, lambda table: table.lobby.paused)
    assert {"".join(text for text in p.heard if text.isdigit()) for p in others + crowd} == {
        "01234"
    }


async def test_in_a_large_one_a_player_is_listed_his_own_tables_hands(
    inside, session, monkeypatch, no_waiting
):
    monkeypatch.setattr(hands_api, "MOST_ENTRANTS_LISTED", 5)
    players = await enter(session, inside.url, 6, stack=10_000)
    rng = random.Random(1)
    await asyncio.gather(*(play_on(p, rng, lambda t: t.deal.nth > 3, 1) for p in players))
    own = await read(session, players[0], "/hands")
    assert [(hand["deal"]["table"], hand["deal"]["nth"]) for hand in own] == [
        (players[0].me.table, nth) for nth in (3, 2, 1)
    ]
    assert len(await read(session, Client(players[0].url), "/hands")) == 6


async def test_its_results_go_to_the_clubs_season(inside, session, no_waiting):
    club, names = await new_club(session, inside.url), ["Ann", *"BCDEFG"]
    settings = THREE_A_TABLE | {"pause_seconds": 0, "currency": "€", "bounty": 100}
    body = {"name": "Ann", "secret": club.secret("Ann"), "club": club.id, "settings": settings}
    link = f"{inside.url}/t/{(await club.call('/api/tables', body))['table']}"
    players = [Entrant(link, club.secret(name)) for name in names]
    for name, player in zip(names, players, strict=True):
        await player.connect(session)
        await player.do(c.Chat("hello") if name == "Ann" else c.Sit(name))
    await players[0].do(c.Start())
    async with asyncio.timeout(60):
        await asyncio.gather(*(player.shove(random.Random(1)) for player in players))
    (night,) = (await club.page())["nights"]
    results = {p.me.name: (p.me.place, p.me.cashed - p.me.bought) for p in players}
    assert {own["name"]: (own["place"], own["net"]) for own in night["outcomes"]} == results
