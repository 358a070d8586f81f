"""A fault in the room's own code costs at most the hand in play."""

import asyncio
import json
import random
import time
from types import SimpleNamespace

import pytest

from homegame.events import commands as c
from homegame.events import roster
from homegame.events.event import Event
from homegame.events.identity import hashed
from homegame.events.offers import offers
from homegame.events.parts import Parts
from homegame.server import audiences, hosted
from homegame.server.client import Client, Closed
from homegame.server.context import ROOM
from homegame.server.format_1 import as_event
from homegame.server.store import Batch
from homegame.table import dealing, finishing, live, stages, turns
from homegame.table.text import Refused
from tests.server.players import api, everyone, me, my_turn, new_table, play_hands, seat_players
from tests.server.stored_night import FOLDER


def fail(*arguments):
    raise MemoryError


def stacks(client):
    return [player.stack for player in client.table.lobby.players.values()]


@pytest.mark.parametrize(
    ("module", "name"), [(finishing, "count_stats"), (turns, "play_on"), (live, "take_step")]
)
async def test_a_hand_that_faults_is_void_and_play_goes_on(
    inside, session, monkeypatch, caplog, module, name
):
    monkeypatch.setattr(stages, "VOID_SECONDS", 1)
    players = host, guest = await seat_players(session, inside.url)
    others = await seat_players(session, inside.url)
    await host.do(c.Act(my_turn(host).id, "raise", 500))
    await host.do(c.Rebuy(2000, 100))
    await guest.until(lambda _: my_turn(guest))

    def give_a_card_away(*arguments):
        raise RuntimeError(f"the secret is {host.table.you.holding.hole}")

    with monkeypatch.context() as patch:
        patch.setattr(module, name, give_a_card_away)
        with pytest.raises(Refused, match="could not do that"):
            await guest.do(c.Act(my_turn(guest).id, "fold"))
        await everyone(players, lambda table: table.play.result)
    assert (host.table.play.result.void, stacks(host)) == (True, [2100, 2000])
    assert "hand 1 is void. Everyone has their chips back" in host.table.notes[-1].text
    assert "RuntimeError in a table" in caplog.text
    assert "the secret is [" not in caplog.text

    await asyncio.gather(*(play_hands(each, random.Random(1), 2) for each in (players, others)))
    for path in "/hands", "/hands/1/receipt", "/history/phh", "/history/pokerstars", "/ledger":
        headers = {"Authorization": f"Bearer {host.secret}"}
        async with session.get(api(host, path), headers=headers) as response:
            assert (response.status, len(await response.read()) > 100) == (200, True)


async def test_a_fault_in_some_other_command_leaves_the_hand_alone(inside, session, monkeypatch):
    host, guest = await seat_players(session, inside.url)
    await host.do(c.Act(my_turn(host).id, "raise", 500))
    monkeypatch.setattr(roster, "give_chips", fail)
    with pytest.raises(Refused, match="could not do that"):
        await guest.do(c.Rebuy(2000))
    await guest.do(c.Act(my_turn(guest).id, "fold"))
    assert me(guest).stack == 1980


async def test_a_fault_in_dealing_pauses_the_game_until_the_host_resumes(
    inside, session, monkeypatch
):
    host = await new_table(session, inside.url)
    await host.do(c.AddBot("easy"))
    with monkeypatch.context() as patch:
        patch.setattr(dealing, "forced_bets", fail)
        await host.do(c.Start())
        await everyone([host], lambda table: table.lobby.paused)
    assert (host.table.lobby.hands, stacks(host)) == (0, [2000, 2000])
    await host.do(c.Pause(False))
    await everyone([host], lambda table: table.deal)


async def store_the_frozen_table(inside, secret, steps=()):
    """The first release stuck here: a leaver is to fold to a big blind who has no small blind."""
    state = json.loads((FOLDER / "frozen-table.json").read_text())
    state["keys"] = {hashed(secret): 1}
    state["live"]["steps"] += steps
    batch = Batch()
    for part, (whole, moves) in as_event(json.dumps(state).encode(), b"[]")[0].items():
        batch.states.append(("frozen", part, whole))
        batch.moves.append(("frozen", part, moves))
    await inside.app[ROOM].store.commit(batch)


@pytest.mark.parametrize("steps", [[], [["raise", 1, []]]])
async def test_a_table_that_was_frozen_thaws(inside, session, steps):
    host = Client(f"{inside.url}/t/frozen")
    await store_the_frozen_table(inside, host.secret, steps)
    await host.connect(session)
    await everyone([host], lambda table: table.play.result)
    assert (host.table.play.result.void, stacks(host)) == (bool(steps), [2000, 0, 2010, 2000])


async def test_a_table_that_cannot_even_be_put_back_stops_no_other(inside, session, monkeypatch):
    host, other = await new_table(session, inside.url), await new_table(session, inside.url)
    with monkeypatch.context() as patch:
        patch.setattr(Event, "take_changes", fail)
        patch.setattr(Event, "salvage", fail)
        with pytest.raises(Closed):
            await asyncio.wait_for(host.do(c.Chat("lost")), 5)
    await asyncio.wait_for(other.do(c.Chat("hello")), 5)
    await host.connect(session)
    await host.do(c.Chat("kept"))
    assert [(note.number, note.text) for note in host.table.notes] == [(2, "kept")]


async def test_a_fault_in_one_persons_update_leaves_nobody_with_half_of_one(
    inside, session, monkeypatch
):
    host = await new_table(session, inside.url)
    faults = [MemoryError()]

    def faulty_for_a_guest(state, table, key):
        if key != hashed(host.secret) and faults:
            raise faults.pop()
        return offers(state, table, key)

    monkeypatch.setattr(audiences, "offers", faulty_for_a_guest)
    await (guest := Client(host.url)).connect(session)
    assert (faults, guest.table.you.player, guest.table.may.sit.amount) == ([], None, 2000)


async def test_a_line_that_was_never_stored_is_never_told(inside, session, monkeypatch):
    host = await new_table(session, inside.url)
    with monkeypatch.context() as patch:
        patch.setattr(Parts, "refresh", fail)
        with pytest.raises(Closed):
            await host.do(c.Chat("lost"))
    await host.connect(session)
    assert "lost" not in [note.text for note in host.table.notes]


async def test_a_room_that_was_suspended_gives_the_actor_his_turn_back(
    inside, session, monkeypatch
):
    host, _ = await seat_players(session, inside.url, turn_seconds=5, time_bank=0)
    turn, later = (
        my_turn(host),
        SimpleNamespace(time=lambda: time.time() + 6, monotonic=time.monotonic),
    )
    monkeypatch.setattr(hosted, "time", later)
    await host.do(c.Chat("Is anyone there?"))
    await host.do(c.Act(turn.id, "call"))
    assert not me(host).away
