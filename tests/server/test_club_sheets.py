"""CSVs and hand histories: dates, ids, currencies, and text that stays text."""

import re
from collections import Counter
from datetime import date, datetime
from decimal import Decimal

import pytest

from homegame.events import commands as c
from homegame.history import read_bytes
from homegame.table.text import Refused
from tests.server.club import new_club, rows_of, unsettled
from tests.server.players import api
from tests.server.uploads import worker_inside  # noqa: F401

FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@A1", "x;=1+1", 'y;"=1"']


async def test_rows_carry_dates_and_ids_that_outlast_a_name(inside, session):
    club = await new_club(session, inside.url)
    table, players, _ = await club.play("Ann", "Bob")
    day = date.fromtimestamp((await club.page())["nights"][0]["started"]).isoformat()
    await club.enter({"Ann": 9000, "Bob": -9000}, started=datetime(2024, 2, 29, 20).timestamp())
    await club.ask("markpaid", debt=(await club.page())["debts"][0])
    bob = (await club.ids())["Bob"]
    await club.call("/api/me/name", {"name": "Robert"}, "Bob")
    await players[1].do(c.Rename("Robert"))

    results = await club.call("results.csv")
    own = [(row["date"], row["name"]) for row in rows_of(results) if row["id"] == bob]
    assert own == [("2024-02-29", "Robert"), (day, "Robert")]
    assert table not in results
    ledger = rows_of(await club.call(f"/api/tables/{table}/ledger.csv"))
    assert [(row["date"], row["name"]) for row in ledger if row["id"] == bob] == [(day, "Robert")]
    (paid,) = rows_of(await club.call("payments.csv"))
    assert (paid["payer_id"], paid["payer"]) == (bob, "Robert")
    assert paid["date"] >= day


async def test_a_date_is_the_readers(inside, session):
    club = await new_club(session, inside.url)
    started = datetime.fromisoformat("2024-03-01T02:00+00:00").timestamp()
    await club.enter({"Ann": 1, "Bob": -1}, started=started)
    for offset, day in (-300, "2024-02-29"), (60, "2024-03-01"):
        assert rows_of(await club.call(f"results.csv?utc_offset={offset}"))[0]["date"] == day
    for bad in "1440", "EST":
        with pytest.raises(Refused, match="Expected `int`"):
            await club.call(f"results.csv?utc_offset={bad}")


async def test_a_person_has_one_id_at_every_table_without_a_club(inside, session):
    club, ids = await new_club(session, inside.url), set()
    for name in "Bob", "Robert":
        club.secrets[name] = club.secret("Bob")
        table, _ = await club.seat(name, clubless=True)
        ids |= {row["id"] for row in rows_of(await club.call(f"/api/tables/{table}/ledger.csv"))}
    assert [bool(id) for id in ids] == [True]


async def test_the_sheets_nets_add_up_to_the_standings(inside, session):
    club = await new_club(session, inside.url)
    await club.correct(await club.enter({"Ann": 505, "Bob": -505}), {"Ann": 5, "Bob": -5})
    await club.enter({"Ann": 700, "Bob": -700}, currency="")
    sums = Counter()
    for row in rows_of(await club.call("results.csv")):
        sums[row["currency"]] += Decimal(row["net"]) * (row["name"] == "Bob")
    assert sums == {"€": Decimal("-0.05"), "chips": -700}


async def test_what_people_type_stays_text_in_a_spreadsheet(inside, session):
    club = await new_club(session, inside.url)
    table, _ = await club.seat("Ann", *FORMULAS)
    nets = dict(zip(FORMULAS, [1, 2, 3, -1, -2, -3], strict=True))
    night = await club.enter(dict.fromkeys(FORMULAS, 0), title="=A1")
    await club.correct(night, nets, reason="\t@A1")
    for debt in (await club.page())["debts"]:
        await club.ask("markpaid", debt=debt)
    for path in "results.csv", "payments.csv", f"/api/tables/{table}/ledger.csv":
        cells = {cell for row in rows_of(await club.call(path)) for cell in row.values()}
        assert {f"'{name}" for name in FORMULAS[:4]} <= cells
        texts = [cell for cell in cells if not re.fullmatch(r"-?[\d.]+", cell)]
        assert not [text for text in texts if re.search(r'(^|;)[ "]*[-=+@]', text)]


@pytest.mark.usefixtures("worker_inside")
@pytest.mark.parametrize("tournament", [False, True])
@pytest.mark.parametrize("symbol", ["₹", "zł", "R$", "円"])
async def test_any_currency_goes_through_to_every_export(inside, session, symbol, tournament):
    club = await new_club(session, inside.url)
    table, players, nets = await club.play("Ann", "Bob", currency=symbol, tournament=tournament)
    assert await club.balances(symbol) == unsettled(nets)
    assert {row["currency"] for row in rows_of(await club.call("results.csv"))} == {symbol}
    ledger = rows_of(await club.call(f"/api/tables/{table}/ledger.csv"))
    assert {row["name"]: 100 * Decimal(row["net"]) for row in ledger} == nets

    start = 10_000 if tournament else 2000
    stacks = {p.name: p.stack - start for p in players[0].table.lobby.players.values()}
    for form in "phh", "pokerstars":
        async with session.get(api(players[0], f"/history/{form}")) as response:
            hands = [replay.record for replay in read_bytes(await response.read())]
        won = Counter()
        for hand in hands:
            assert hand.decimals == (0 if tournament else 2)
            # PokerStars text leaves out a symbol that its readers would not know.
            assert hand.currency == ("" if tournament else symbol) or form == "pokerstars"
            won.update(dict(zip(hand.names, hand.results, strict=True)))
        assert dict(won) == (stacks if tournament else nets)
