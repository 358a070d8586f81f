"""The nights whose hands the room holds, for a season's statistics."""

from sqlite3 import Connection

from msgspec import Struct

from homegame.club import nights, standings


class SeasonTables(Struct):
    tables: list[str]  # oldest first
    elsewhere: int  # the nights that were entered or imported, of which only results are kept


def in_season(db: Connection, club: str, season: int) -> SeasonTables:
    seasons = standings.seasons_of(db, club)
    span = standings.span_of(seasons, standings.season_meant(seasons, season))
    found = db.execute(
        "SELECT id, has_table FROM nights WHERE club = ? AND ended = 1 AND started >= ? "
        "AND started < ? AND (hands OR NOT has_table) ORDER BY started",
        (club, *span),
    ).fetchall()
    tables = [night for night, has_table in found if has_table]
    return SeasonTables(tables, len(found) - len(tables))


def names_in(db: Connection, club: str, night: str) -> dict[int, str]:
    """Each player goes by his member's name, whatever he called himself that night."""
    nights.require_night(db, club, night)
    query = (
        "SELECT line, IFNULL(members.name, entries.name || ' (bot)') FROM entries "
        "LEFT JOIN members ON members.id = member "
        "WHERE night = ? AND NOT correction AND (members.id IS NOT NULL OR person IS NULL)"
    )
    return dict(db.execute(query, (night,)))
