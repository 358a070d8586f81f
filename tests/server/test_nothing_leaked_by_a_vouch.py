"""The same recording, of everyone who comes near a seat that is not his."""

import asyncio
import secrets

import pytest

from homegame.club.commands import Merge
from homegame.events import commands as c
from homegame.events.identity import hashed
from homegame.server.owner_api import AnswerClaim, AppointHost
from homegame.table import shuffling, turns
from tests.server import browsers
from tests.server.browsers import check_down, game_of, refused
from tests.server.players import my_turn
from tests.server.test_nothing_leaked import CARD_FIELDS, Recorder, check, true_hands

B = 2
NEVER = 10**9


class RecordedTab(browsers.Tab, Recorder):
    """The checks that follow the recording ask by `secret`, so that is the browser's cookie."""

    def __init__(self, browser, table, secret=None):
        super().__init__(browser, table, browser.cookie)


async def fold_round(tabs):
    """Nothing is shown, so that any card of the hand would be a leak."""
    number = (await tabs[0].catch_up()).deal.number

    async def play(tab):
        while tab.table.deal.number <= number:
            if (turn := my_turn(tab)) and (turn.to_call or not turn.min_raise_to):
                await tab.do(c.Act(turn.id, "fold" if turn.to_call else "call"))
            elif turn:
                await tab.do(c.Act(turn.id, "raise", turn.min_raise_to))
            else:
                await tab.receive()

    async with asyncio.timeout(30):
        await asyncio.gather(*map(play, tabs))


async def check_all(server, session, hands, tab, player, first_hand):
    await tab.catch_up()
    truth = await true_hands(server, tab, hands)
    await check(session, tab, truth, player, first_hand)
    for number, hand in truth.items():
        path = await tab.browser.ask("POST", f"/api/tables/{tab.id}/link", f"hands/{number}")
        story = await tab.browser.another().get(path)
        may_see = number >= first_hand and player in hand.players
        assert bool(story["holdings"]) == may_see


@pytest.mark.parametrize("game", ["nlhe", "draw"])
@pytest.mark.parametrize("voucher", ["host", "organiser", "owner"])
async def test_no_byte_holds_a_card_from_before_the_vouch_or_after_his_return(
    inside, session, browser, monkeypatch, caplog, voucher, game
):
    monkeypatch.setattr(browsers, "Tab", RecordedTab)
    monkeypatch.setattr(shuffling, "SEED_SECONDS", 0.05)
    monkeypatch.setattr(turns, "AUTOMATIC_SECONDS", 0)
    club, owner = await browser.found_club(), await browser.another().become_owner(inside)
    host, victim, third = await game_of(browser, "ABC", club=club, game=game)
    watching, liar = await owner.open(host.id), await browser.another().open(host.id)
    await fold_round([host, victim, third])
    await check_down([host, victim, third])
    await victim.leave(host)

    if voucher == "host":
        await liar.vouched_as("B", host)
    elif voucher == "owner":
        await owner.post(f"/api/owner/tables/{host.id}", AnswerClaim(await liar.claim("B"), True))
    else:
        await browser.vouch_for(liar.browser, club, "B")
        await liar.do(c.Claim("B"))
    await liar.browser.set_pin("B", "9173")
    by_pin = await browser.another().sign_in("B", "9173", table=host.id)
    copies = [await device.open(host.id) for device in (by_pin, await liar.browser.link())]
    await fold_round([host, liar, third])
    await fold_round([host, liar, third])

    await liar.do(c.OfferSeat(code := secrets.token_urlsafe(32)))
    for tab in liar, *copies:
        await check_all(inside, session, 4, tab, B, 4)
    await (heir := await browser.another().open(host.id)).do(c.TakeSeat(code))
    await check_all(inside, session, 4, heir, B, 4)

    ids = await browser.members(club)
    await browser.post(f"/api/clubs/{club}", Merge(ids["B"], ids["C"]))
    await owner.post(f"/api/owner/tables/{host.id}", AppointHost(B))
    back = await victim.browser.open(host.id)
    for tab in liar, heir, *copies:
        await tab.catch_up()
        tab.messages.clear()
    await fold_round([host, back, third])
    await fold_round([host, back, third])
    for tab in liar, heir, *copies, watching:
        await check_all(inside, session, 6, tab, B, NEVER)
    for tab in host, back, third:
        await check_all(inside, session, 6, tab, tab.table.you.player, 0)
    assert not [record for record in caplog.records if record.name == "homegame"]


async def test_a_vouched_player_reviews_only_his_own_hands_and_only_while_he_holds_the_seat(
    inside, browser, monkeypatch
):
    monkeypatch.setattr(turns, "AUTOMATIC_SECONDS", 0)
    host, victim, third = await game_of(browser, "ABC")
    await fold_round([host, victim, third])
    await victim.leave(host)
    liar = await (await browser.another().open(host.id)).vouched_as("B", host)
    for _ in range(2):
        await fold_round([host, liar, third])
    table = f"/api/tables/{host.id}"
    for number in 1, 2:
        with refused("Only a hand that you played"):
            await liar.browser.answer_of(f"{table}/hands/{number}/review")
    assert (await liar.browser.answer_of(f"{table}/hands/3/review"))["player"] == "B"
    assert (await liar.browser.answer_of(f"{table}/review"))["hands"] == 1
    await victim.browser.open(host.id)
    for path in "review", "hands/3/review":
        with refused("Only those who played"):
            await liar.browser.answer_of(f"{table}/{path}")


async def test_no_answer_about_people_holds_a_card_or_a_key(inside, browser):
    club = await browser.found_club()
    host, guest = await game_of(browser, club=club)
    await check_down([host, guest])
    await guest.browser.set_pin("B")
    owner = await browser.another().become_owner(inside)
    table, page = f"/api/tables/{host.id}", f"/api/clubs/{club}"
    paths = ["/api/me", page, f"{page}/results.csv", f"{table}/night", f"{table}/ledger"]
    for path in *paths, f"{table}/ledger.csv":
        for asker in browser, owner:
            await asker.get(path)
    for path in "/api/owner/after/0", f"/api/owner/tables/{host.id}":
        await owner.get(path)

    for text in owner.received:
        assert not any(f'"{field}"' in text for field in CARD_FIELDS | {"events", "openings"})
    everything = "".join(owner.received + browser.received + guest.browser.received)
    for each in browser, guest.browser, owner:
        assert each.cookie not in everything
        assert hashed(each.cookie) not in everything
