"""Nights that were played elsewhere, and corrections."""

import time

import pytest

from homegame.events import commands as c
from homegame.table.text import Refused
from tests.server.club import DAY, lines, new_club

EVEN = {"Ann": 500, "Bob": -500}


async def test_a_night_elsewhere_is_entered_once_under_its_own_date(inside, session):
    club, then = await new_club(session, inside.url), time.time() - 30 * DAY
    night = await club.enter({" ann ": 500, "Bob": -500}, token="t" * 22, started=then)
    assert (night["started"], night["has_table"]) == (then, False)
    with pytest.raises(Refused, match="has been entered"):
        await club.enter(EVEN, token="t" * 22)
    assert await club.balances() == EVEN


async def test_a_member_who_was_typed_in_is_whoever_first_sits_under_the_name(inside, session):
    club = await new_club(session, inside.url)
    await club.enter(EVEN)
    before = await club.ids()
    await club.seat("Ann", "Bob")
    assert (await club.ids(), (await club.page("Bob"))["you"]["member"]) == (before, before["Bob"])


async def test_a_wrong_night_is_refused_with_its_reason_and_leaves_nothing(inside, session):
    club = await new_club(session, inside.url)
    before = await club.page()
    for wrong, reason in [
        ({"lines": lines({"Ann": 500, "Bob": -450})}, r"€0\.50 more won than lost"),
        ({"lines": lines({"Ann": 0})}, "2 to 1,000 players"),
        ({"lines": lines({"Bob": 5, "BOB": -5})}, "BOB is listed twice"),
        ({"lines": lines({"Bob": 5, " ": -5})}, "Every result needs a name"),
        ({"lines": lines({"Bob": 5, "B" * 25: -5})}, "at most 24"),
        ({"lines": lines({"Ann": 2**62, "Bob": -(2**62)})}, "at most €10,000,000"),
        ({"lines": lines({"Ann": 0.5, "Bob": -0.5})}, "Expected `int`"),
        ({"lines": lines(EVEN, [1, None])}, "everyone has a place"),
        ({"lines": lines(EVEN, [1, 3])}, "from 1 to 2"),
        ({"currency": "1$"}, "symbol or letters"),
        ({"started": time.time() + 2 * DAY}, "not come yet"),
        ({"title": "x" * 41}, "at most 40"),
    ]:
        with pytest.raises(Refused, match=reason):
            await club.enter(EVEN, **wrong)
    assert await club.page() == before


async def test_a_correction_says_who_changed_what_and_why(inside, session):
    club = await new_club(session, inside.url)
    first = await club.enter(EVEN | {"Cy": 0})
    night = await club.correct(first, {"Ann": 300, "Bob": -300, "Cy": 0}, reason="Miscounted")
    (correction,) = night["corrections"]
    assert (correction["by"], correction["reason"]) == ("Ann", "Miscounted")
    assert correction["changes"] == [["Ann", -200], ["Bob", 200]]
    assert [outcome["net"] for outcome in night["outcomes"]] == [300, 0, -300]
    assert await club.balances() == {"Ann": 300, "Bob": -300}
    with pytest.raises(Refused, match="just been corrected"):
        await club.correct(first, EVEN)


async def test_whoever_is_left_out_of_a_correction_did_not_play(inside, session):
    club = await new_club(session, inside.url)
    night = await club.correct(await club.enter(EVEN), {"Ann": 500, "Rob": -500})
    assert [outcome["name"] for outcome in night["outcomes"]] == ["Ann", "Rob"]
    assert await club.column("nights") == {"Ann": 1, "Rob": 1}
    await club.correct(night, EVEN)
    assert await club.column("nights") == {"Ann": 1, "Bob": 1}


async def test_a_tournaments_places_are_corrected_and_kept(inside, session):
    club, nets = await new_club(session, inside.url), {"Ann": 20, "Bob": -10, "Cy": -10}
    night = await club.correct(await club.enter(nets, [1, 2, 3]), nets, [1, 3, 2])
    night = await club.correct(night, {"Ann": 30, "Bob": -20, "Cy": -10})
    assert await club.column("points") == {"Ann": 3, "Cy": 2, "Bob": 1}
    night = await club.correct(night, nets, [3, 1, 2])
    assert await club.column("points") == {"Bob": 3, "Cy": 2, "Ann": 1}
    assert [correction["places"] for correction in night["corrections"]] == [
        [["Bob", 2, 3], ["Cy", 3, 2]],
        [],
        [["Ann", 1, 3], ["Bob", 3, 1]],
    ]


async def test_a_correction_outlasts_a_later_change_at_the_table(inside, session):
    club = await new_club(session, inside.url)
    _, players, _ = await club.play("Ann", "Bob", "Cy", tournament=True)
    (night,) = (await club.page())["nights"]
    names = [outcome["name"] for outcome in reversed(night["outcomes"])]
    nets = dict(zip(names, [70, -30, -40], strict=True))
    await club.correct(night, nets, [1, 2, 3])
    await players[1].do(c.Rename("Robert"))
    assert await club.column("points") == dict(zip(names, [3, 2, 1], strict=True))
    assert await club.balances() == nets


async def test_a_wrong_correction_is_refused_with_its_reason(inside, session):
    club, other = await new_club(session, inside.url), await new_club(session, inside.url)
    night, (unfinished, _) = await club.enter(EVEN), await club.seat("Ann")
    for wrong, reason in [
        ({"reason": " "}, "Say why"),
        ({"lines": lines(EVEN)}, "No result has changed"),
        ({"lines": lines({"Ann": 500, "Bob": -600})}, "€1 more lost than won"),
        ({"lines": lines(EVEN, [1, 2])}, "no places"),
    ]:
        with pytest.raises(Refused, match=reason):
            await club.correct(night, {"Ann": 1, "Bob": -1}, **wrong)
    with pytest.raises(Refused, match="not ended"):
        await club.correct(night | {"id": unfinished}, EVEN)
    with pytest.raises(Refused, match="no longer in the club"):
        await other.correct(night, {"Ann": 1, "Bob": -1})
    assert (await club.page())["nights"] == [night]


async def test_the_largest_tournament_can_be_entered_and_corrected(inside, session):
    club = await new_club(session, inside.url)
    nets = {"Ann": 999} | {f"Player number {n}": -1 for n in range(999)}
    night = await club.enter(nets, range(1, 1001))
    corrected = await club.correct(night, nets, [2, 1, *range(3, 1001)])
    assert [outcome["name"] for outcome in corrected["outcomes"][:2]] == ["Player number 0", "Ann"]
