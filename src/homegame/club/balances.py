"""Who owes whom, across all of a club's nights. Each currency, and chips, is a book of its own."""

from collections import Counter, defaultdict
from sqlite3 import Connection
from typing import TypeVar

from msgspec import Struct
from msgspec.json import decode, encode

from homegame.club import members
from homegame.events.settling import Transfer, settle_up
from homegame.table.text import Refused, written

LATEST_PAYMENTS = 20

Who = TypeVar("Who")


class Debt(Struct, frozen=True):
    payer: str
    payee: str
    amount: int
    currency: str


class Paid(Struct, frozen=True):
    id: int
    debt: Debt
    time: float
    marked_by: str


def among_people(nets: dict[Who, int]) -> dict[Who, int]:
    """The part of the people's nets that they can pay each other, since no bot pays or is paid.

    The winners share what the bots lost, or the losers what the bots won, in proportion.
    """
    surplus, shares = sum(nets.values()), dict(nets)
    larger_side = {who: net for who, net in nets.items() if net * surplus > 0}
    left = sum(larger_side.values())
    for who, net in larger_side.items():
        with_bots = surplus * net // left
        shares[who], surplus, left = net - with_bots, surplus - with_bots, left - net
    return shares


def transfers_at_a_table(nets: dict[int, int], bots: set[int]) -> tuple[Transfer, ...]:
    """People pay each other what their club's balance would hold. The rest is with the bots."""
    shares = among_people({player: nets[player] for player in sorted(nets.keys() - bots)})
    rest = {player: net - shares.get(player, 0) for player, net in nets.items()}
    return settle_up(shares) + (settle_up(rest) if bots else ())


def owed(db: Connection, club: str) -> dict[str, Counter[str]]:
    """By currency, what each member is owed."""
    books = defaultdict[str, Counter[str]](Counter)
    for currency, member, amount in db.execute(
        "SELECT currency, member, SUM(net) FROM nights JOIN entries ON night = nights.id "
        "WHERE club = ?1 AND ended AND NOT has_bots AND NOT is_paid GROUP BY 1, 2 "
        "UNION ALL SELECT currency, payer, SUM(amount) FROM payments WHERE club = ?1 GROUP BY 1, 2 "
        "UNION ALL SELECT currency, payee, -SUM(amount) FROM payments WHERE club = ?1 "
        "GROUP BY 1, 2",
        (club,),
    ):
        books[currency][member] += amount
    with_bots = defaultdict[tuple[str, str], Counter[str]](Counter)
    for night, currency, member, net in db.execute(
        "SELECT night, currency, member, net FROM nights JOIN entries ON night = nights.id "
        "WHERE club = ? AND ended AND has_bots AND member IS NOT NULL ORDER BY correction, line",
        (club,),
    ):
        with_bots[night, currency][member] += net
    for (_, currency), nets in with_bots.items():
        books[currency].update(among_people(nets))
    return books


def debts(db: Connection, club: str) -> list[Debt]:
    books = sorted(owed(db, club).items())
    return [debt for currency, book in books for debt in plan(db, club, currency, book)]


def plan(db: Connection, club: str, currency: str, book: Counter[str]) -> list[Debt]:
    """Once one payment is marked the rest stand, since their money may be on its way."""
    query = "SELECT debts FROM unpaid WHERE club = ? AND currency = ?"
    if row := db.execute(query, (club, currency)).fetchone():
        unpaid, left = decode(row[0], type=list[Debt]), book.copy()
        for debt in unpaid:
            left[debt.payer] += debt.amount
            left[debt.payee] -= debt.amount
        if not any(left.values()):
            return unpaid
    return fewest_payments(book, currency)


def fewest_payments(book: Counter[str], currency: str) -> list[Debt]:
    """Two whose balances cancel can always pay each other, which leaves fewer to search among."""
    pairs, by_balance = [], defaultdict[int, list[str]](list)
    for member, balance in sorted(book.items()):
        if balance and by_balance[-balance]:
            payer, payee = sorted((member, by_balance[-balance].pop()), key=book.__getitem__)
            pairs.append(Debt(payer, payee, abs(balance), currency))
        elif balance:
            by_balance[balance].append(member)
    ids = sorted(member for alike in by_balance.values() for member in alike)
    rest = settle_up({nth: book[member] for nth, member in enumerate(ids)})
    return pairs + [Debt(ids[each.payer], ids[each.payee], each.amount, currency) for each in rest]


def latest_payments(db: Connection, club: str) -> list[Paid]:
    rows = db.execute(
        "SELECT id, payer, payee, amount, currency, time, marked_by FROM payments "
        "WHERE club = ? ORDER BY id DESC LIMIT ?",
        (club, LATEST_PAYMENTS),
    )
    return [Paid(row[0], Debt(*row[1:5]), *row[5:]) for row in rows]


def mark_paid(db: Connection, club: str, by: str, debt: Debt, now: float) -> None:
    """Only a debt that is listed can be marked, and that takes it off the list."""
    listed = plan(db, club, debt.currency, owed(db, club)[debt.currency])
    if debt not in listed:
        raise Refused("That is no longer owed.")
    row = club, debt.currency, encode([other for other in listed if other != debt])
    db.execute("INSERT OR REPLACE INTO unpaid VALUES (?, ?, ?)", row)
    db.execute(
        "INSERT INTO payments (club, payer, payee, amount, currency, time, marked_by) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        (club, debt.payer, debt.payee, debt.amount, debt.currency, now, by),
    )


def payment(db: Connection, club: str, number: int) -> Debt:
    query = "SELECT payer, payee, amount, currency FROM payments WHERE club = ? AND id = ?"
    row = db.execute(query, (club, number)).fetchone()
    if row is None:
        raise Refused("That has been undone.", "turn")
    return Debt(*row)


def unmark(db: Connection, club: str, by: str, number: int, now: float) -> None:
    debt = payment(db, club, number)
    db.execute("DELETE FROM payments WHERE id = ?", (number,))
    payer, payee = (members.name_of(db, club, member) for member in (debt.payer, debt.payee))
    amount = written(debt.amount, debt.currency)
    members.say(db, club, f"{by} says that {payer} has not paid {payee} {amount} after all.", now)
