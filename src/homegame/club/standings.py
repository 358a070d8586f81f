"""A season's standings, which are a query over its nights. No two currencies are ever added."""

from collections import Counter
from sqlite3 import Connection

from msgspec import Struct

CHART_LINES = 10
CHART_POINTS = 60


class Season(Struct, frozen=True):
    number: int
    name: str
    starts: float


class Standing(Struct):
    member: str
    nights: int = 0
    points: int = 0
    cash: dict[str, int] = {}  # the net of cash games, by currency
    biggest_pot: dict[str, int] = {}


class Curve(Struct):
    """In one currency: after so many cash nights, the net of each member who is far up or down."""

    currency: str
    points: list[tuple[int, dict[str, int]]]


def seasons_of(db: Connection, club: str) -> list[Season]:
    query = "SELECT number, name, starts FROM seasons WHERE club = ? ORDER BY number"
    return [Season(*row) for row in db.execute(query, (club,))]


def span_of(seasons: list[Season], number: int) -> tuple[float, float]:
    """The first season also holds whatever was played before the club began."""
    later = [season.starts for season in seasons[number:]]
    return seasons[number - 1].starts if number > 1 else -1e18, min(later, default=1e18)


def points_for(place: int, entrants: int) -> int:
    """One for playing, and one for each player who went out earlier."""
    return entrants - place + 1


def standings(
    db: Connection, club: str, span: tuple[float, float]
) -> tuple[list[Standing], list[Curve]]:
    rows = db.execute(
        "SELECT nights.rowid, currency, tournament, member, net, place, biggest_pot "
        "FROM nights JOIN entries ON night = id "
        "WHERE club = ? AND ended AND started >= ? AND started < ? AND (hands OR NOT has_table) "
        "ORDER BY started",
        (club, *span),
    ).fetchall()
    entrants = Counter(row[0] for row in rows if row[5])
    table: dict[str, Standing] = {}
    played: set[tuple[int, str]] = set()
    best_places: dict[tuple[int, str], int] = {}
    cash_nights: dict[str, dict[int, list[tuple[str, int]]]] = {}
    for night, currency, tournament, member, net, place, biggest_pot in rows:
        if member is None:
            continue
        own = table.get(member) or table.setdefault(member, Standing(member))
        played.add((night, member))
        if not tournament:
            own.cash[currency] = own.cash.get(currency, 0) + net
            own.biggest_pot[currency] = max(own.biggest_pot.get(currency, 0), biggest_pot)
            cash_nights[currency] = cash_nights.pop(currency, {})  # the latest currency comes last
            cash_nights[currency].setdefault(night, []).append((member, net))
        elif place:
            # Two members who were merged may both have played.
            best_places[night, member] = min(place, best_places.get((night, member), place))
    for _, member in played:
        table[member].nights += 1
    for (night, member), place in best_places.items():
        table[member].points += points_for(place, entrants[night])
    curves = [
        curve(currency, [*nights.values()], table) for currency, nights in cash_nights.items()
    ]
    return list(table.values()), curves


def curve(currency: str, nights: list[list[tuple[str, int]]], table: dict[str, Standing]) -> Curve:
    playing = [each for each in table.values() if currency in each.cash]
    playing.sort(key=lambda each: -abs(each.cash[currency]))
    totals = dict.fromkeys((each.member for each in playing[:CHART_LINES]), 0)
    every, points = len(nights) // CHART_POINTS + 1, []
    for count, results in enumerate(nights, 1):
        for member, net in results:
            if member in totals:
                totals[member] += net
        if (len(nights) - count) % every == 0:
            points.append((count, dict(totals)))
    return Curve(currency, points)
