"""A season's standings, which are a query over its nights. No two currencies are ever added."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection
from typing import Any

from msgspec import Struct

CHART_LINES = 10
CHART_POINTS = 60

Result = tuple[int, int, int | None, int]  # net, times played, place and biggest pot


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
    return max(0, entrants - place) + 1


def standings(
    db: Connection, club: str, span: tuple[float, float]
) -> tuple[list[Standing], list[Curve]]:
    rows = db.execute(
        "SELECT nights.rowid, currency, tournament, member, net, played, place, biggest_pot "
        "FROM nights JOIN entries ON night = id "
        "WHERE club = ? AND ended = 1 AND started >= ? AND started < ? "
        "AND (hands OR NOT has_table OR id IN (SELECT night FROM corrections)) ORDER BY started",
        (club, *span),
    )
    table: dict[str, Standing] = {}
    cash_nights: dict[str, list[dict[str, int]]] = {}
    for (_, currency, is_tournament), entries in groupby(rows, key=itemgetter(0, 1, 2)):
        results, entrants = results_of(entries)
        for member, (net, _, place, biggest_pot) in results.items():
            own = table.get(member) or table.setdefault(member, Standing(member))
            own.nights += 1
            if not is_tournament:
                own.cash[currency] = own.cash.get(currency, 0) + net
                if biggest_pot >= own.biggest_pot.get(currency, 0):
                    own.biggest_pot[currency] = biggest_pot
            elif place:
                own.points += points_for(place, entrants)
        if not is_tournament:
            cash_nights[currency] = cash_nights.pop(currency, [])  # the latest currency comes last
            cash_nights[currency].append({member: own[0] for member, own in results.items()})
    curves = [curve(currency, nights, table) for currency, nights in cash_nights.items()]
    return list(table.values()), curves


def results_of(entries: Iterable[Any]) -> tuple[dict[str, Result], int]:
    """One night's, by member, and how many were placed.

    A member has several entries if he was corrected, or merged with another who played too.
    """
    results: dict[str, Result] = {}
    entrants = 0
    for _, _, _, member, net, played, place, biggest_pot in entries:
        entrants += place is not None
        if other := results.pop(member, None):
            net, played, biggest_pot = net + other[0], played + other[1], max(biggest_pot, other[3])
            place = min(filter(None, (place, other[2])), default=None)
        results[member] = net, played, place, biggest_pot
    return {member: own for member, own in results.items() if member and own[1]}, entrants


def curve(currency: str, nights: list[dict[str, int]], table: dict[str, Standing]) -> Curve:
    playing = [each for each in table.values() if currency in each.cash]
    playing.sort(key=lambda each: -abs(each.cash[currency]))
    totals = dict.fromkeys((each.member for each in playing[:CHART_LINES]), 0)
    every, points = len(nights) // CHART_POINTS + 1, []
    for count, results in enumerate(nights, 1):
        for member in results.keys() & totals:
            totals[member] += results[member]
        if (len(nights) - count) % every == 0:
            points.append((count, dict(totals)))
    return Curve(currency, points)
