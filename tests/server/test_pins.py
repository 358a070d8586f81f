"""A PIN brings a person back with nobody's help, and cannot be guessed."""

import asyncio
import hashlib
import time
from collections import Counter
from types import SimpleNamespace

import aiohttp
import pytest

from homegame.club import pins
from homegame.server import limits, people_api
from homegame.table.text import Refused
from tests.server.browsers import PIN, Browser, game_of, refused


@pytest.fixture
def quick_hash(monkeypatch):
    monkeypatch.setattr(
        pins, "slow_hash", lambda pin, salt: salt + hashlib.sha256(salt + pin.encode()).digest()
    )


async def guess(browser, name="A", pin="9173"):
    try:
        await browser.sign_in(name, pin)
    except Refused as refusal:
        return refusal.reason
    return "right"


def test_the_hash_is_salted_scrypt_over_sixteen_megabytes():
    hashed = pins.new_hash(PIN)
    salt = hashed[: pins.SALT]
    assert hashed == salt + hashlib.scrypt(PIN.encode(), salt=salt, n=2**14, r=8, p=2, dklen=32)
    assert pins.new_hash(PIN) != hashed


@pytest.mark.parametrize("pin", ["", "258", "2580" * 4, "25a0", "²580", "0000", "1234", "87654"])
async def test_a_poor_pin_is_refused(browser, pin):
    with refused("400"):
        await browser.set_pin("A", pin)


async def test_it_is_offered_once(browser):
    await browser.host()
    assert (await browser.get("/api/me"))["offer_pin"]
    await browser.post("/api/me/pin-offered", name="A")
    assert not (await (await browser.link()).get("/api/me"))["offer_pin"]


@pytest.mark.parametrize("where", ["table", "club", "room"])
async def test_it_gives_a_new_device_the_seat_the_cards_and_the_powers(browser, where):
    club = await browser.found_club()
    host, _ = await game_of(browser, club=club)
    phone = browser.another()
    place = {"table": {"table": host.id}, "club": {"club": club}, "room": {}}[where]
    assert not await phone.post("/api/has-pin", name="A", **place)
    await browser.set_pin("A")
    assert await phone.post("/api/has-pin", name="A", **place)
    await phone.sign_in(" a ", "٢٥ ٨٠", **place)
    tab = await phone.open(host.id)
    assert (tab.table.you.holding, tab.table.may.host) == (host.table.you.holding, True)
    assert (await phone.get("/api/me"))["clubs"][0]["is_organiser"]


async def test_one_that_is_changed_or_taken_away_no_longer_works(browser, quick_hash):
    await browser.set_pin("A")
    await browser.set_pin("A", "4711")
    assert "not the PIN" in await guess(browser.another(), pin=PIN)
    await browser.set_pin("A", None)
    assert "Nobody of that name" in await guess(browser.another(), pin="4711")


async def test_guesses_at_one_person_are_limited_however_many_come_at_once(browser, quick_hash):
    await browser.set_pin("A")
    crowd = [browser.another(X_Forwarded_For=f"192.0.2.{nth}") for nth in range(30)]
    answers = Counter(await asyncio.gather(*map(guess, crowd)))
    assert answers["400 That is not the PIN."] == pins.FREE_GUESSES
    assert "Too many wrong PINs" in await guess(browser.another(), pin=PIN)


async def test_each_wait_is_longer_until_the_right_pin(browser, quick_hash, monkeypatch):
    now = time.time()
    monkeypatch.setattr(people_api, "time", SimpleNamespace(time=lambda: now))
    await browser.set_pin("A")
    stranger = browser.another()
    for _ in range(pins.FREE_GUESSES):
        await guess(stranger)
    now += 61
    assert "not the PIN" in await guess(stranger)
    now += 61
    assert "Try again in 1 minute" in await guess(stranger, pin=PIN)
    now += 61
    assert await guess(stranger, pin=PIN) == "right"
    assert {await guess(stranger), await guess(stranger)} == {"400 That is not the PIN."}


async def test_guesses_from_one_client_are_limited_and_right_pins_are_free(
    browser, quick_hash, monkeypatch
):
    monkeypatch.setattr(limits, "WRONG_PINS", limits.Rate(3, 1e-9))
    for name in "ABCDE":
        await browser.another().set_pin(name)
        assert await guess(browser.another(), name, PIN) == "right"
    answers = await asyncio.gather(*(guess(browser.another(), name) for name in "ABCDE"))
    assert Counter(answer[:3] for answer in answers) == {"400": 3, "429": 2}
    assert await guess(browser.another(X_Forwarded_For="192.0.2.1"), pin=PIN) == "right"


async def test_a_namesakes_own_pin_buys_him_no_guesses(browser, quick_hash, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_PINS", limits.Rate(pins.FREE_GUESSES, 1e-9))
    await browser.set_pin("A")
    await browser.another().set_pin("A", "9173")
    answers = [await guess(browser.another()) for _ in range(pins.FREE_GUESSES + 1)]
    assert answers[-1].startswith("429")
    assert "too many" in await guess(browser.another(X_Forwarded_For="192.0.2.1"), pin=PIN)


async def test_signing_in_does_not_lock_out_a_later_namesake(browser, quick_hash):
    await browser.set_pin("A")
    await browser.another().set_pin("A", "9173")
    for _ in range(pins.FREE_GUESSES + 1):
        await browser.another().sign_in("A")
    assert await guess(browser.another()) == "right"


async def test_a_kill_forgets_neither_the_pin_nor_the_guesses_and_none_is_in_clear(room, session):
    browser, pin = Browser(session, room.url), "739184620573"
    host, guest = await game_of(browser)
    for tab, name in (host, "A"), (guest, "B"):
        await tab.browser.set_pin(name, pin)
    await asyncio.gather(*(guess(browser.another()) for _ in range(pins.FREE_GUESSES)))
    room.kill()
    stored = b"".join(file.read_bytes() for file in room.data.iterdir())
    assert pin.encode() not in stored
    assert browser.cookie.encode() not in stored

    room.start()
    async with aiohttp.ClientSession() as afresh:
        phone = Browser(afresh, room.url)
        assert "Too many wrong PINs" in await guess(phone, pin=pin)
        await phone.sign_in("B", pin, table=host.id)
        assert (await phone.open(host.id)).table.you.holding == guest.table.you.holding
    assert room.log == ""
