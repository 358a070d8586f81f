"""Who owes whom across nights, and marking it as paid."""

import asyncio
import random
from collections import Counter

import pytest

from homegame.club.balances import fewest_payments, transfers_at_a_table
from homegame.events import commands as c
from homegame.table.text import Refused
from tests.server.club import new_club, unsettled

# Someone pays in two parts, so that a part could be paid twice without paying too much.
TANGLED = {"Ann": 60, "Bob": 30, "Cy": -50, "Di": -40}


async def test_debts_pass_through_to_the_fewest_payments(inside, session):
    club = await new_club(session, inside.url)
    await club.enter({"Ann": 500, "Bob": -500})
    await club.enter({"Bob": 500, "Cy": -500})
    assert await club.debts() == {("Cy", "Ann", 500, "€")}


def test_a_large_club_pairs_off_balances_that_cancel():
    book = Counter({f"{sign}{size}": sign * size for size in range(1, 16) for sign in (1, -1)})
    book.update(a=1000, b=700, c=-900, d=-100, e=-400, f=-300)
    assert len(fewest_payments(book, "€")) == 15 + 4


@pytest.mark.parametrize("nth", range(3))
async def test_a_double_tap_pays_once(inside, session, nth):
    club = await new_club(session, inside.url)
    await club.enter(TANGLED)
    debt = (await club.page())["debts"][nth]
    taps = (club.ask("markpaid", debt=debt) for _ in range(2))
    assert (await asyncio.gather(*taps, return_exceptions=True)).count(None) == 1
    assert [paid["debt"] for paid in (await club.page())["payments"]] == [debt]


@pytest.mark.parametrize("size", [7, 30])
async def test_marking_one_payment_leaves_the_others_as_they_were(inside, session, size):
    club, rng = await new_club(session, inside.url), random.Random(size)
    nets = {f"Player {nth}": 5 * rng.randint(-20, 20) for nth in range(size)}
    await club.enter(nets | {"Ann": -sum(nets.values())})
    debts = (await club.page())["debts"]
    while debts:
        await club.ask("markpaid", debt=debts.pop(rng.randrange(len(debts))))
        assert (await club.page())["debts"] == debts


async def test_a_payment_counts_against_later_nights_until_it_is_unmarked(inside, session):
    club = await new_club(session, inside.url)
    await club.enter({"Ann": 500, "Bob": -500})
    await club.ask("markpaid", debt=(await club.page())["debts"][0])
    await club.enter({"Ann": -200, "Bob": 200})
    assert await club.debts() == {("Ann", "Bob", 200, "€")}

    (paid,) = (await club.page())["payments"]
    await club.ask("unmark", payment=paid["id"])
    with pytest.raises(Refused, match="has been undone"):
        await club.ask("unmark", payment=paid["id"])
    assert await club.debts() == {("Bob", "Ann", 300, "€")}
    assert "Bob has not paid Ann €5 after all" in (await club.page())["notes"][0][1]


async def test_only_the_two_or_an_organiser_may_say_what_was_paid(inside, session):
    club = await new_club(session, inside.url)
    await club.seat("Ann", "Bob", "Cy", "Di")
    await club.enter({"Bob": 500, "Cy": -500})
    (debt,) = (await club.page())["debts"]
    for by in "Bob", "Cy", "Ann":
        with pytest.raises(Refused, match="Only an organiser"):
            await club.ask("markpaid", "Di", debt=debt)
        await club.ask("markpaid", by, debt=debt)
        (paid,) = (await club.page())["payments"]
        assert paid["marked_by"] == by
        with pytest.raises(Refused, match="Only an organiser"):
            await club.ask("unmark", "Di", payment=paid["id"])
        await club.ask("unmark", by, payment=paid["id"])


async def test_what_is_not_owed_cannot_be_marked(inside, session):
    club = await new_club(session, inside.url)
    await club.enter({"Ann": 500, "Bob": -500})
    (debt,) = (await club.page())["debts"]
    amounts = [{"amount": amount} for amount in (0, -500, 501, 2**63)]
    for wrong in *amounts, {"currency": ""}, {"payer": "nobody"}, {"payer": debt["payee"]}:
        with pytest.raises(Refused, match="no longer owed"):
            await club.ask("markpaid", debt=debt | wrong)


@pytest.mark.parametrize(
    ("people", "shares"),
    [
        ([50, -50], [50, -50]),
        ([100, -30], [30, -30]),
        ([60, 20, -40], [30, 10, -40]),
        ([10, -10, -10, -10], [10, -3, -3, -4]),
        ([40, 0, 5], [0, 0, 0]),
        ([-40], [0]),
    ],
)
def test_people_pay_each_other_all_that_a_bot_did_not_win_or_lose(people, shares):
    nets, bot = dict(enumerate([*people, -sum(people)])), len(people)
    in_all, between_people = Counter(), Counter()
    for each in transfers_at_a_table(nets, {bot}):
        paid = {each.payer: -each.amount, each.payee: each.amount}
        in_all.update(paid)
        between_people.update({} if bot in paid else paid)
    assert in_all == Counter(nets)
    assert between_people == Counter(dict(enumerate(shares)))


async def test_after_a_night_with_a_bot_the_club_and_the_ledger_agree(inside, session):
    club = await new_club(session, inside.url)
    table, players = await club.seat("Ann", "Bob", "Cy")
    await players[0].do(c.AddBot("easy"))
    nets, book = await club.finish(players), Counter()
    ledger = await club.call(f"/api/tables/{table}/ledger")
    names = {row["player"]: row["name"] for row in ledger["rows"]}
    people = list(await club.ids())
    assert people == ["Ann", "Bob", "Cy"]
    for each in ledger["transfers"]:
        payer, payee = names[each["payer"]], names[each["payee"]]
        if payer in people and payee in people:
            book.update({payer: -each["amount"], payee: each["amount"]})
    assert await club.balances() == unsettled(book)

    # Whatever the cards were, a correction can make one the only winner, and one the only loser.
    with_bot = sum(nets[name] for name in people)
    corrected = {"Ann": 50_000 + max(with_bot, 0), "Bob": min(with_bot, 0) - 50_000, "Cy": 0}
    await club.correct((await club.page())["nights"][0], corrected)
    assert await club.debts() == {("Bob", "Ann", 50_000, "€")}


async def test_the_sums_hold_through_any_run_of_changes(inside, session):
    club, rng = await new_club(session, inside.url), random.Random(1)
    names, nights, payments = ["Ann", "Bob", "Cy", "Di", "Ed"], {}, {}

    def result():
        *others, last = rng.sample(names, rng.randint(2, 5))
        nets = {name: rng.randint(1, 999) * rng.choice([1, -1]) for name in others}
        return nets | {last: -sum(nets.values())}

    for _ in range(80):
        page, choice = await club.page(), rng.choice("eeccdpppu")
        called = {member["id"]: member["name"] for member in page["members"]}
        night = rng.choice(page["nights"] or [None])
        if choice == "c" and night:
            nights[night["id"]] = nets = result()
            await club.correct(night, nets)
        elif choice == "d" and night:
            await club.ask("deletenight", night=night["id"])
            del nights[night["id"]]
        elif choice == "p" and page["debts"]:
            await club.ask("markpaid", debt=(debt := rng.choice(page["debts"])))
            paid = {called[debt["payer"]]: debt["amount"], called[debt["payee"]]: -debt["amount"]}
            payments[(await club.page())["payments"][0]["id"]] = paid
        elif choice == "u" and payments:
            await club.ask("unmark", payment=(number := rng.choice(list(payments))))
            del payments[number]
        else:
            nets = result()
            nights[(await club.enter(nets))["id"]] = nets

        played = {name: [n[name] for n in nights.values() if name in n] for name in names}
        standings = {k: (v["nights"], v["cash"]["€"]) for k, v in (await club.standings()).items()}
        assert standings == {name: (len(own), sum(own)) for name, own in played.items() if own}
        owed = {n: sum(played[n]) + sum(p.get(n, 0) for p in payments.values()) for n in names}
        assert await club.balances() == unsettled(owed)
