"""Who may create a table or a club."""

import pytest

from homegame.server import limits
from homegame.table.text import Refused
from tests.server.browsers import Browser, refused

CLOSED = [{"public": True}, {"password": "sésame"}, {"public": True, "password": "sésame"}]


async def may_create(browser, password=""):
    """Both, or else neither."""
    try:
        await browser.host(password=password)
    except Refused:
        with refused("403"):
            await browser.found_club(password=password)
        return False
    return bool(await browser.found_club(password=password))


async def test_in_a_private_room_anyone_may(browser):
    assert (await browser.get("/api/me"))["may_create"]
    assert await may_create(browser)


@pytest.mark.parametrize("options", CLOSED)
async def test_otherwise_only_the_owner_organisers_and_those_with_the_password(
    open_inside, session, options
):
    server = await open_inside(**options)
    stranger = Browser(session, server.url)
    assert not (await stranger.get("/api/me"))["may_create"]
    assert not await may_create(stranger)
    assert not await may_create(stranger, "sesame")
    assert await may_create(stranger.another(), "sésame") == ("password" in options)

    owner = await stranger.another().become_owner(server)
    assert (await owner.get("/api/me"))["may_create"]
    club = await owner.found_club()
    organiser = await owner.link()
    assert not (await organiser.get("/api/me"))["is_owner"]
    assert await may_create(organiser)

    stand_in = await owner.vouch_for(stranger.another(), club, "A")
    assert not await may_create(stand_in)
    member = (await stranger.sit((await owner.host(club=club)).id, "B")).browser
    assert not await may_create(member)
    with refused("403"):
        await member.host(club=club)


async def test_guesses_at_the_password_are_limited(open_inside, session, monkeypatch):
    monkeypatch.setattr(limits, "NEW_TABLES", limits.Rate(2, 1e-9))
    stranger = Browser(session, (await open_inside(password="sesame")).url)
    assert not await may_create(stranger, "guess")
    with refused("429"):
        await stranger.host(password="sesame")
