"""Who owes whom, across all of a club's nights. Each currency, and chips, is a book of its own."""

from collections import Counter, defaultdict
from sqlite3 import Connection

from msgspec import Struct

from homegame.club import members
from homegame.table.settling import settle_up
from homegame.table.text import Refused, written

LATEST_PAYMENTS = 20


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


def owed(db: Connection, club: str) -> dict[str, Counter[str]]:
    """By currency, what each member is owed. Nobody can pay a bot, so its nights are left out."""
    books = defaultdict[str, Counter[str]](Counter)
    for currency, member, amount in db.execute(
        "SELECT currency, member, SUM(net) FROM nights JOIN entries ON night = nights.id "
        "WHERE club = ?1 AND ended AND NOT has_bots GROUP BY 1, 2 "
        "UNION ALL SELECT currency, payer, SUM(amount) FROM payments WHERE club = ?1 GROUP BY 1, 2 "
        "UNION ALL SELECT currency, payee, -SUM(amount) FROM payments WHERE club = ?1 "
        "GROUP BY 1, 2",
        (club,),
    ):
        books[currency][member] += amount
    return books


def debts(db: Connection, club: str) -> list[Debt]:
    found = []
    for currency, book in sorted(owed(db, club).items()):
        ids = sorted(book)
        for each in settle_up({nth: book[member] for nth, member in enumerate(ids)}):
            found.append(Debt(ids[each.payer], ids[each.payee], each.amount, currency))
    return found


def latest_payments(db: Connection, club: str) -> list[Paid]:
    rows = db.execute(
        "SELECT id, payer, payee, amount, currency, time, marked_by FROM payments "
        "WHERE club = ? ORDER BY id DESC LIMIT ?",
        (club, LATEST_PAYMENTS),
    )
    return [Paid(row[0], Debt(*row[1:5]), *row[5:]) for row in rows]


def mark_paid(db: Connection, club: str, by: str, debt: Debt, now: float) -> None:
    book = owed(db, club)[debt.currency]
    if not 0 < debt.amount <= min(-book[debt.payer], book[debt.payee]):
        raise Refused("That is no longer owed.")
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
