"""A night stored in any format opens whole, and plays on."""

import random

import pytest

from homegame.server.migrations import MIGRATIONS
from tests.server.club import Club
from tests.server.players import play_hands
from tests.server.stored_night import (
    PIN,
    all_of_the_club,
    notes_on,
    open_whole,
    put_in_place,
    within,
)

LATEST = len(MIGRATIONS)


@pytest.mark.parametrize("version", range(1, LATEST + 1))
async def test_a_stored_night_opens_whole_and_plays_on(open_inside, session, tmp_path, version):
    put_in_place(f"format-{version}", tmp_path)
    clients = await open_whole(session, (await open_inside()).url, f"format-{version}")
    await play_hands(clients[-2:], random.Random(1), 3)


@pytest.mark.parametrize("version", range(2, LATEST + 1))
async def test_a_stored_club_opens_whole_by_a_stored_pin(open_inside, session, tmp_path, version):
    put_in_place(f"format-{version}", tmp_path)
    stored, url = notes_on(f"format-{version}.club"), (await open_inside()).url
    club = Club(session, url, stored["id"], {"Ann": stored["secrets"]["Ann"]})
    await club.call("/api/sign-in", PIN | {"club": club.id}, "Bob")
    assert within(await all_of_the_club(club), stored["seen"]) == stored["seen"]
    await club.ask("unmark", payment=stored["seen"]["payments"][0]["id"])
    assert (await club.balances("zł"))["Ann"] == 900
