"""An organiser brings PokerNow's logs and ledgers."""

import pytest

from homegame.server import limits
from homegame.server.context import ROOM
from homegame.table.text import Refused
from tests.history.pokernow import (
    FRIDAY,
    IDS,
    as_csv,
    in_cents,
    ledger,
    ledger_of_steals,
    log,
    rows,
    steals,
)
from tests.server.club import DAY, new_club
from tests.server.uploads import worker_inside, zipped  # noqa: F401

WEEK = 7 * DAY
WHOLE = rows(*steals(6))
EUROS = {"currency": "€", "ledgers": "cent", "chips": "cent"}


def piece(first, last):
    """The download that has hands `first` to `last`, and a row or two on either side."""
    kept = WHOLE[max(0, 10 * first - 9) * (first > 1) : 10 * last + 5]
    return as_csv([["entry", "at", "order"], *reversed(kept)])


def won(hands):
    return {"Ann": 3 * hands, "Bo": -hands, "Cy": -2 * hands}


async def read(club, text, by="Ann", saved=0):
    address = f"{club.url}/api/clubs/{club.id}/imports/file?saved={saved}"
    headers = {"Authorization": f"Bearer {club.secret(by)}"}
    data = text.encode() if isinstance(text, str) else text
    async with club.session.post(address, data=data, headers=headers) as response:
        body = await response.json()
    if not response.ok:
        raise Refused(body["reason"], str(response.status))
    return body


async def bring(club, *files, **choices):
    """Each night's standing in the preview. A later file was saved later."""
    nights = [
        night
        for nth, text in enumerate(files)
        for night in await read(club, text, saved=choices.get("saved", FRIDAY) + nth)
    ]
    choices.pop("saved", None)
    club.preview = await club.call("imports/preview", {"nights": nights})
    await club.call("imports", {"nights": nights} | EUROS | choices)
    return [night["standing"] for night in club.preview["nights"]]


async def totals(club, currency="€"):
    cash = await club.column("cash")
    return {name: each[currency] for name, each in cash.items() if currency in each}


@pytest.fixture
async def club(inside, session, request):
    request.getfixturevalue("worker_inside")
    return await new_club(session, inside.url)


async def test_nights_are_previewed_and_then_reach_the_standings_and_the_balance(club):
    files = in_cents(log(*steals(2))), ledger_of_steals(5, start=FRIDAY + WEEK)
    nights = [night for text in files for night in await read(club, text)]
    before = await club.page()
    preview = await club.call("imports/preview", {"nights": nights})
    assert [(each["hands"], each["in_cents"]) for each in preview["nights"]] == [
        (2, True),
        (0, None),
    ]
    assert [player["name"] for player in preview["players"]] == ["Ann", "Bo", "Cy"]
    assert await club.page() == before

    assert await club.call("imports", {"nights": nights} | EUROS) == {"added": 2}
    assert await club.call("imports", {"nights": nights} | EUROS) == {"added": 0}
    assert await totals(club) == await club.balances() == won(7)
    assert [int(night["started"]) - FRIDAY for night in (await club.page())["nights"]] == [
        WEEK + 1,
        4,
    ]


COPIES = {
    "one log twice": (piece(1, 6), piece(1, 6)),
    "part of a log and the whole": (piece(1, 2), piece(1, 6)),
    "the middle of a log and the whole": (piece(3, 4), piece(1, 6)),
    "two parts that overlap": (piece(1, 4), piece(3, 6)),
    "a log and its ledger": (piece(1, 6), ledger_of_steals(6)),
    "an early ledger and the whole log": (ledger_of_steals(2), piece(1, 6)),
    "an early log and the last ledger": (piece(1, 2), ledger_of_steals(6)),
    "the end of a log and the ledger": (piece(4, 6), ledger_of_steals(6)),
    "a ledger saved in mid-hand and the log": (
        ledger(("Ann", 1, 0, 18), ("Bo", 2, 0, -7), ("Cy", 3, 0, -14)),
        piece(1, 6),
    ),
}


@pytest.mark.usefixtures("worker_inside")
@pytest.mark.parametrize("copies", COPIES)
async def test_the_same_night_twice_counts_once(inside, session, copies):
    one, other = COPIES[copies]
    for drops in [[one, other]], [[one], [other]], [[other], [one], [other]]:
        club = await new_club(session, inside.url)
        for files in drops:
            await bring(club, *files, saved=FRIDAY + DAY)
        assert await totals(club) == won(6)
        assert (await club.page())["night_count"] == 1


async def test_the_later_of_two_ledgers_counts(club):
    assert await bring(club, ledger_of_steals(1), ledger_of_steals(2)) == ["new"]
    assert await bring(club, ledger_of_steals(1), saved=FRIDAY - 1) == ["there"]
    assert await totals(club) == won(2)
    left = ledger(("Ann", 1, 0, 9), ("Bo", 2, 900, -3), ("Cy", 3, 0, -6))
    assert await bring(club, left, saved=0) == ["fuller"]
    assert await totals(club) == won(3)


async def test_two_tables_at_once_are_two_nights(club):
    files = (
        log(*steals(3)),
        log(*steals(3), start=FRIDAY + 5),
        ledger_of_steals(3, start=FRIDAY + 5),
    )
    assert await bring(club, *files) == ["new", "new"]
    assert await totals(club) == won(6)


async def test_a_link_that_is_used_again_gives_its_nights_from_the_log(club):
    weeks = rows(*steals(2)) + rows(steals(3)[3], start=FRIDAY + WEEK)
    await bring(club, ledger_of_steals(3), saved=FRIDAY + 2 * WEEK)
    assert await bring(club, as_csv([["entry", "at", "order"], *weeks[::-1]])) == ["fuller"] * 2
    assert await bring(club, ledger_of_steals(3), saved=FRIDAY + 2 * WEEK) == ["there"] * 2
    assert (await totals(club), (await club.page())["night_count"]) == (won(3), 2)


async def test_nicknames_are_matched_once_and_follow_a_merge(club):
    fish = {"Bo": f"fish @ {IDS['Bo']}", "Cy": "🦈 @ shark1"}
    await bring(club, log(*steals(1), labels=fish), names={IDS["Bo"]: "Bob", "shark1": "Cyril"})
    ids = await club.ids()
    await club.ask("merge", source=ids["Cyril"], target=ids["Ann"])
    # One has taken another nickname, and the other has a new browser.
    later = {"Bo": f"whale @ {IDS['Bo']}", "Cy": "🦈 @ shark2"}
    await bring(club, log(*steals(1), labels=later, start=FRIDAY + WEEK))
    assert all(player["is_remembered"] for player in club.preview["players"])
    assert await totals(club) == {"Ann": 2, "Bob": -2}


async def test_amounts_are_worth_what_the_organiser_says_and_stay_so(club):
    await bring(club, piece(1, 2), chips="whole", paid_up_to=FRIDAY + DAY)
    await bring(club, ledger_of_steals(1, start=FRIDAY + WEEK), ledgers="chip")
    await bring(club, piece(1, 3), currency="$")
    assert await totals(club) == {name: 100 * net for name, net in won(3).items()}
    assert await totals(club, "") == await club.balances("") == won(1)
    assert await club.balances() == {}


async def test_only_the_nights_up_to_the_chosen_one_are_already_paid(club):
    weeks = [ledger_of_steals(nth + 1, start=FRIDAY + nth * WEEK) for nth in range(3)]
    await bring(club, *weeks, paid_up_to=(await read(club, weeks[1]))[0]["started"])
    assert (await totals(club), await club.balances()) == (won(6), won(3))


@pytest.mark.parametrize(
    ("nets", "is_like"),
    [
        ([-100, -100, 200], True),
        ([-200, -100, -100, -47, 447], True),  # one rebought, and one left with chips
        ([-100, 100], False),
        ([-100, -60, 160], False),
        ([-100, -100, 50, 150], False),
    ],
)
async def test_a_night_that_ends_like_a_tournament_is_pointed_out(club, nets, is_like):
    await bring(club, ledger(*((f"P{nth}", nth + 1, 60, net) for nth, net in enumerate(nets))))
    assert [night["is_like_a_tournament"] for night in club.preview["nights"]] == [is_like]


async def test_what_an_organiser_typed_or_corrected_stays(club):
    await club.enter(won(4), started=FRIDAY + WEEK + 3600)
    assert await bring(club, piece(1, 2), log(*steals(4), start=FRIDAY + WEEK)) == ["new", "there"]
    imported = (await club.page())["nights"][1]
    await club.correct(imported, won(5))
    assert (await bring(club, piece(1, 6)), await totals(club)) == (["there"], won(9))
    await club.ask("deletenight", night=imported["id"])
    assert (await bring(club, piece(1, 6)), await totals(club)) == (["new"], won(10))


async def test_a_night_can_be_left_out_and_one_that_does_not_add_up_is(club):
    uneven = ledger(("Ann", 1, 0, 5), ("Di", 2, 0, -4), start=FRIDAY + WEEK)
    nights = await read(club, piece(1, 2) + uneven)
    first, second = (await club.call("imports/preview", {"nights": nights}))["nights"]
    assert (second["standing"], "does not add up" in second["note"]) == ("unusable", True)
    assert await club.call("imports", {"nights": nights, "left_out": [first["key"]]}) == {
        "added": 0
    }
    assert list(await club.ids()) == ["Ann"]


async def test_a_wrong_import_is_refused_and_leaves_nothing(club, monkeypatch):
    await bring(club, piece(1, 2))
    before, later = await club.page(), log(*steals(1), start=FRIDAY + WEEK)
    for wrong, reason in [
        ({"names": {IDS["Bo"]: " "}}, "Say who this is"),
        ({"names": {IDS["Bo"]: "B" * 25}}, "at most 24"),
        ({"names": dict.fromkeys(IDS.values(), "Zed")}, "2025-02-28: A night has 2 to"),
        ({"currency": "1$"}, "symbol or letters"),
        ({"nights": [{"started": 1}]}, "cannot be read"),
    ]:
        with pytest.raises(Refused, match=reason):
            await bring(club, piece(1, 6), later, **wrong)
    with pytest.raises(Refused, match="neither a PokerNow log"):
        await read(club, "name,net\nAnn,5")
    for ask in read(club, later, "Bo"), club.call("imports", {"nights": []}, "Bo"):
        with pytest.raises(Refused, match="Only an organiser"):
            await ask
    monkeypatch.setattr(limits, "IMPORTED_FILE_BYTES", 100)
    with pytest.raises(Refused, match="A file is at most"):
        await read(club, later)
    assert await club.page() == before


async def test_a_deleted_club_leaves_no_nickname(inside, club):
    await bring(club, piece(1, 2))
    await club.ask("deleteclub")
    query = "SELECT (SELECT COUNT(*) FROM imports) + (SELECT COUNT(*) FROM nicknames)"
    assert await inside.app[ROOM].store.read(lambda db: db.execute(query).fetchone()) == (0,)


async def test_a_zip_brings_its_logs_and_ledgers_or_names_the_file_at_fault(inside, session):
    club = await new_club(session, inside.url)
    files = {
        "May/log.csv": log(*steals(2)),
        "May/ledger.csv": ledger_of_steals(5, start=FRIDAY + WEEK),
        "notes.txt": "Bring crisps",
    }
    assert await bring(club, zipped(files)) == ["new", "new"]
    assert await totals(club) == won(7)
    with pytest.raises(Refused, match=r"empty\.csv: "):
        await read(club, zipped(files | {"empty.csv": "entry,at,order\n"}))
