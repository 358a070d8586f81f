"""A season's standings, which are a query over its nights. No two currencies are ever added."""

from bisect import bisect_right
from sqlite3 import Connection

from msgspec import Struct
from msgspec.json import Decoder

CHART_LINES = 10
CHART_POINTS = 60


class Result(Struct, array_like=True, gc=False):
    member: str  # empty for a bot
    net: int
    played: int
    place: int  # 0 for none
    biggest_pot: int


decode_results = Decoder(list[Result]).decode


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


def season_meant(seasons: list[Season], number: int) -> int:
    """Any number that is no season's means the latest."""
    return number if 1 <= number <= len(seasons) else len(seasons)


def span_of(seasons: list[Season], number: int) -> tuple[float, float]:
    """The first season also holds whatever was played before the club began."""
    later = [season.starts for season in seasons[number:]]
    return seasons[number - 1].starts if number > 1 else -1e18, min(later, default=1e18)


def points_for(place: int, places: list[int]) -> int:
    """One for playing, and one for each player who went out earlier. `places` are in order."""
    return 1 + len(places) - bisect_right(places, place)


def standings(
    db: Connection, club: str, span: tuple[float, float]
) -> tuple[list[Standing], list[Curve]]:
    # A night's entries come as one piece of JSON, which is quicker than a row for each.
    nights = db.execute(
        "SELECT currency, tournament, (SELECT group_concat(printf('[\"%s\",%d,%d,%d,%d]', "
        "member, net, played, place, biggest_pot)) FROM entries WHERE night = id) FROM nights "
        "WHERE club = ? AND ended = 1 AND started >= ? AND started < ? "
        "AND (hands OR NOT has_table OR id IN (SELECT night FROM corrections)) ORDER BY started",
        (club, *span),
    )
    table: dict[str, Standing] = {}
    cash_nights: dict[str, list[dict[str, Result]]] = {}
    for currency, is_tournament, text in nights:
        entries = decode_results(f"[{text or ''}]")
        results = by_member(entries)
        places = sorted([entry.place for entry in entries]) if is_tournament else []
        for member, result in results.items():
            own = table.get(member) or table.setdefault(member, Standing(member))
            own.nights += 1
            if not is_tournament:
                own.cash[currency] = own.cash.get(currency, 0) + result.net
                if result.biggest_pot > own.biggest_pot.get(currency, -1):
                    own.biggest_pot[currency] = result.biggest_pot
            elif result.place:
                own.points += points_for(result.place, places)
        if not is_tournament:
            cash_nights[currency] = cash_nights.pop(currency, [])  # the latest currency comes last
            cash_nights[currency].append(results)
    curves = [curve(currency, nights, table) for currency, nights in cash_nights.items()]
    return list(table.values()), curves


def by_member(entries: list[Result]) -> dict[str, Result]:
    """A member has several in one night if he was corrected, or merged with one who played too."""
    results: dict[str, Result] = {}
    for entry in entries:
        if (other := results.setdefault(entry.member, entry)) is not entry:
            results[entry.member] = Result(
                entry.member,
                entry.net + other.net,
                entry.played + other.played,
                min(filter(None, (entry.place, other.place)), default=0),
                max(entry.biggest_pot, other.biggest_pot),
            )
    return {member: result for member, result in results.items() if member and result.played}


def curve(currency: str, nights: list[dict[str, Result]], table: dict[str, Standing]) -> Curve:
    playing = [each for each in table.values() if currency in each.cash]
    playing.sort(key=lambda each: -abs(each.cash[currency]))
    totals = dict.fromkeys((each.member for each in playing[:CHART_LINES]), 0)
    every, points = len(nights) // CHART_POINTS + 1, []
    for count, results in enumerate(nights, 1):
        for member in results.keys() & totals:
            totals[member] += results[member].net
        if (len(nights) - count) % every == 0:
            points.append((count, dict(totals)))
    return Curve(currency, points)
