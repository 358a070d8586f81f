"""Merging and removing members, and who may run a club."""

import pytest

from homegame.events import commands as c
from homegame.table.text import Refused
from tests.server.club import lines, new_club, unsettled


async def test_a_merge_moves_results_and_payments(inside, session):
    club = await new_club(session, inside.url)
    await club.enter({"Ann": 500, "Rob": -500})
    await club.ask("markpaid", debt=(await club.page())["debts"][0])
    await club.enter({"Ann": 30, "Bob": -100, "Rob": 70})
    await club.enter({"Ann": 0, "Bob": 0, "Rob": 0}, places=[2, 3, 1])
    ids = await club.ids()
    await club.ask("merge", source=ids["Rob"], target=ids["Bob"])

    bob = (await club.standings())["Bob"]
    assert (bob["cash"], bob["nights"], bob["points"]) == ({"€": -530}, 3, 3)
    assert await club.debts() == {("Bob", "Ann", 30, "€")}
    assert list(await club.ids()) == ["Ann", "Bob"]
    with pytest.raises(Refused, match="no longer in the club"):
        await club.ask("merge", source=ids["Rob"], target=ids["Bob"])


async def test_a_merge_during_a_game_holds_when_it_ends(inside, session):
    club = await new_club(session, inside.url)
    _, players = await club.seat("Ann", "Rob")
    await club.enter({"Ann": 9000, "Bob": -9000})
    ids = await club.ids()
    await club.ask("merge", source=ids["Rob"], target=ids["Bob"])
    ledger = await club.finish(players)
    assert await club.balances() == {"Ann": 9000 + ledger["Ann"], "Bob": ledger["Rob"] - 9000}
    assert (await club.page("Rob"))["you"]["name"] == "Bob"


async def test_a_merge_hands_nobody_an_organisers_powers(inside, session):
    club = await new_club(session, inside.url)
    await club.seat("Ann", "Bob")
    ids = await club.ids()
    await club.ask("merge", source=ids["Bob"], target=ids["Ann"])
    assert [(await club.page(name))["organises"] for name in ("Ann", "Bob")] == [True, False]


async def test_a_name_that_the_wrong_person_took_can_be_freed(inside, session):
    club = await new_club(session, inside.url)
    await club.enter({"Ann": 90_000, "Tom": -90_000})
    _, _, ledger = await club.play("Ann", "Tom")
    night, tom = (await club.page())["nights"][0], (await club.ids())["Tom"]
    await club.correct(night, {"Ann": ledger["Ann"] - 1, "Tom": ledger["Tom"] + 1})
    with pytest.raises(Refused, match="Only an organiser"):
        await club.ask("freename", "Tom", member=tom)
    await club.ask("freename", member=tom)
    with pytest.raises(Refused, match="Nobody has sat down"):
        await club.ask("freename", member=tom)
    assert await club.balances() == unsettled(
        {"Ann": 90_000 + ledger["Ann"] - 1, "Tom": -90_000, "Tom (2)": ledger["Tom"] + 1}
    )

    await (await club.join((await club.seat("Ann"))[0], "the real Tom")).do(c.Sit("Tom"))
    known_as = [(await club.page(who))["you"]["name"] for who in ("Tom", "the real Tom")]
    assert known_as == ["Tom (2)", "Tom"]


async def test_a_removed_member_keeps_his_results_and_cannot_play(inside, session):
    club = await new_club(session, inside.url)
    _, _, ledger = await club.play("Ann", "Bob")
    bob = (await club.ids())["Bob"]
    for _ in range(2):
        await club.ask("removemember", member=bob, removed=True)
    assert [text for _, text in (await club.page())["notes"]] == ["Ann removes Bob."]
    assert await club.balances() == unsettled(ledger)

    guest = await club.join((await club.seat("Ann"))[0], "Bob")
    with pytest.raises(Refused, match="removed you"):
        await guest.do(c.Sit("Bob"))
    with pytest.raises(Refused, match="Only a member"):
        await club.seat("Bob")
    with pytest.raises(Refused, match="has been removed"):
        await club.ask("setorganiser", member=bob, organiser=True)
    await club.ask("removemember", member=bob, removed=False)
    await guest.do(c.Sit("Bob"))


async def test_two_removed_members_are_still_removed_as_one(inside, session):
    club = await new_club(session, inside.url)
    await club.enter({"Bob": 1, "Rob": -1})
    ids = await club.ids()
    for name in "Bob", "Rob":
        await club.ask("removemember", member=ids[name], removed=True)
    await club.ask("merge", source=ids["Rob"], target=ids["Bob"])
    assert [member["is_removed"] for member in (await club.page())["members"]] == [False, True]


async def test_a_club_is_never_left_without_an_organiser(inside, session):
    club = await new_club(session, inside.url)
    await club.seat("Ann", "Bob")
    ids = await club.ids()
    for kind, fields in ("removemember", {"removed": True}), ("setorganiser", {"organiser": False}):
        with pytest.raises(Refused, match="needs an organiser"):
            await club.ask(kind, member=ids["Ann"], **fields)
    await club.ask("setorganiser", member=ids["Bob"], organiser=True)
    await club.ask("removemember", "Bob", member=ids["Ann"], removed=True)
    assert [(await club.page(name))["organises"] for name in ("Ann", "Bob")] == [False, True]


async def test_only_this_clubs_organisers_run_it(inside, session):
    club, other = await new_club(session, inside.url), await new_club(session, inside.url)
    club.secrets["Neighbour"] = other.secret("Ann")
    table, _ = await club.seat("Ann", "Bob")
    night, ids = (await club.enter({"Ann": 5, "Bob": -5}))["id"], await club.ids()
    typed = {"lines": lines({"Ann": -5, "Bob": 5})}
    commands = {
        "merge": {"source": ids["Ann"], "target": ids["Bob"]},
        "removemember": {"member": ids["Bob"], "removed": True},
        "setorganiser": {"member": ids["Bob"], "organiser": True},
        "correctnight": {"night": night, "after": 0, "reason": "Mine", **typed},
        "deletenight": {"night": night},
    }
    before = await club.page()
    for kind, fields in commands.items():
        with pytest.raises(Refused, match="no longer in the club"):
            await other.ask(kind, **fields)
    commands |= {
        "renameclub": {"title": "Mine"},
        "newseason": {"title": "Mine", "after": 1},
        "enternight": {"token": "t" * 22, "title": "", "started": 1e9, "currency": "", **typed},
        "deleteclub": {},
    }
    for by in "Bob", "Neighbour", "Stranger":
        for kind, fields in commands.items():
            with pytest.raises(Refused, match="Only an organiser"):
                await club.ask(kind, by, **fields)
        with pytest.raises(Refused, match="Only an organiser"):
            await club.call(f"nights/{table}/end", {}, by)
    assert await club.page() == before
