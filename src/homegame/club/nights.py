"""Nights and their results. A table's are copied here in the commit that ends it."""

from sqlite3 import Connection

from msgspec import structs
from msgspec.json import decode, encode

from homegame.club import members, people
from homegame.events.night import Night
from homegame.events.settings import Settings
from homegame.table.text import NO_TABLE, Refused

HANDS_AT_ONCE, NOTES_AT_ONCE = 200, 2000


def club_of(db: Connection, night: str) -> str | None:
    row = db.execute("SELECT club FROM nights WHERE id = ?", (night,)).fetchone()
    return row[0] if row else None


def record(
    db: Connection, table: str, night: Night, now: float, before: Night | None = None
) -> None:
    """A table that has ended can still rename a player, but must not undo a correction.

    Until the end, only what differs from `before` is written, since a thousand may be entering.
    """
    known = set(before.entries if before and not night.ended else ())
    changed = [entry for entry in night.entries if entry not in known]
    query = "SELECT 1 FROM nights WHERE id = ? AND ended"
    was_over = db.execute(query, (table,)).fetchone() is not None
    has_bots = any(entry.person is None for entry in night.entries)
    db.execute(
        "INSERT INTO nights "
        "(id, started, title, game, currency, tournament, ended, hands, has_bots) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT (id) DO UPDATE "
        "SET title = ?3, game = ?4, ended = ?7, hands = ?8, has_bots = ?9",
        (
            *(table, now, night.title, night.game, night.currency),
            *(night.tournament, night.ended, night.hands, has_bots),
        ),
    )
    query = "SELECT line FROM entries WHERE night = ? AND NOT correction"
    stale = {line for (line,) in db.execute(query, (table,))} - {e.player for e in night.entries}
    query = "DELETE FROM entries WHERE night = ? AND NOT correction AND line = ?"
    db.executemany(query, [(table, line) for line in stale])
    for e in changed:
        if e.person:
            people.know(db, e.person, e.name, now)
        db.execute(
            "INSERT INTO entries (night, line, person, name, bought, net, place, biggest_pot) "
            "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) "
            "ON CONFLICT (night, correction, line) DO UPDATE "
            "SET person = ?3, name = ?4, bought = ?5, net = ?6, "
            "place = CASE WHEN ?9 THEN place ELSE ?7 END, biggest_pot = MAX(biggest_pot, ?8)",
            (table, e.player, e.person, e.name, e.bought, e.net, e.place, e.biggest_pot, was_over),
        )
    if club := club_of(db, table):
        lines = {entry.player for entry in changed} | {player for _, player in night.vouched}
        held = credit_members(db, table, club, lines)
        # The host's word is good for one table. An organiser is asked about the rest.
        for person, player in night.vouched:
            if player in held and members.holder(db, club, person) is None:
                members.hold(db, club, person, held[player], "claiming")


def credit_members(
    db: Connection, night: str, club: str, lines: set[int] | None = None
) -> dict[int, str]:
    """Return the member that each player is, of all or of those `lines`."""
    query = "SELECT line, person, name, member FROM entries WHERE night = ? AND person IS NOT NULL"
    held = {}
    for line, person, name, was in db.execute(query, (night,)).fetchall():
        if lines is not None and line not in lines:
            continue
        member = members.member_for(db, club, person, name, was)
        # A result stays with the member that it was first put down to, until a merge moves it.
        held[line] = was or member
        query = "UPDATE entries SET member = ? WHERE night = ? AND NOT correction AND line = ?"
        db.execute(query, (held[line], night, line))
    return held


def still_open(db: Connection, club: str) -> list[str]:
    query = "SELECT id FROM nights WHERE club = ? AND ended = 0"
    return [night for (night,) in db.execute(query, (club,))]


def has_a_table(db: Connection, club: str) -> bool:
    query = "SELECT 1 FROM nights WHERE club = ? AND has_table"
    return db.execute(query, (club,)).fetchone() is not None


def add_to_club(db: Connection, night: str, club: str) -> None:
    if club_of(db, night):
        raise Refused("That night is already in a club.")
    if not db.execute("UPDATE nights SET club = ? WHERE id = ?", (club, night)).rowcount:
        raise Refused(NO_TABLE)
    credit_members(db, night, club)


def require_night(db: Connection, club: str, night: str) -> None:
    if club_of(db, night) != club:
        raise Refused("That night is no longer in the club.")


def of_club(db: Connection, club: str) -> list[str]:
    return [night for (night,) in db.execute("SELECT id FROM nights WHERE club = ?", (club,))]


def delete(db: Connection, night: str) -> None:
    """With its table. Its hands and chat are out of reach without that, and are left for `shed`."""
    played = [who for (who,) in db.execute("SELECT person FROM entries WHERE night = ?", (night,))]
    forget_title(db, night)
    for table in "entries", "corrections", "club_notes", "parts", "moves", "ledger", "imports":
        db.execute(f"DELETE FROM {table} WHERE night = ?", (night,))
    db.execute("DELETE FROM nights WHERE id = ?", (night,))
    forget_strangers(db, played)


def shed(db: Connection, deleted: list[str]) -> bool:
    """Delete a few of these nights' hands, or else of their chat, and say whether there were any.

    Nothing else is stored during a commit, so the bulk of a deletion follows it in short ones.
    """
    for table, most in ("hands", HANDS_AT_ONCE), ("notes", NOTES_AT_ONCE):
        rows = db.execute(
            f"SELECT table_id, number FROM {table} "
            "WHERE table_id IN (SELECT value FROM json_each(?)) LIMIT ?",
            (encode(deleted).decode(), most),
        ).fetchall()
        if rows:
            db.executemany(f"DELETE FROM {table} WHERE table_id = ? AND number = ?", rows)
            return True
    return False


def shed_the_rest(db: Connection) -> None:
    """The hands and chat of every deleted night, since the room may have stopped in mid-`shed`."""
    kept = "SELECT id FROM nights UNION SELECT night FROM parts"
    for table in "hands", "notes":
        db.execute(f"DELETE FROM {table} WHERE table_id NOT IN ({kept})")


def forget_title(db: Connection, night: str) -> None:
    """The club's saved settings keep it only if another night has it too."""
    row = db.execute(
        "SELECT club, title, settings FROM nights AS own JOIN clubs ON clubs.id = club "
        "WHERE own.id = ?1 AND NOT EXISTS "
        "(SELECT 1 FROM nights WHERE club = own.club AND title = own.title AND id != ?1)",
        (night,),
    ).fetchone()
    if row and (saved := decode(row[2], type=Settings)).title == row[1]:
        untitled = encode(structs.replace(saved, title=""))
        db.execute("UPDATE clubs SET settings = ? WHERE id = ?", (untitled, row[0]))


def forget_strangers(db: Connection, candidates: list[str]) -> None:
    """The name of someone who has nothing left in the room goes too. A PIN is his own to delete."""
    db.executemany(
        "DELETE FROM people WHERE id = ?1 AND pin IS NULL "
        "AND NOT EXISTS (SELECT 1 FROM entries WHERE person = ?1) "
        "AND NOT EXISTS (SELECT 1 FROM holders WHERE person = ?1)",
        [(person,) for person in candidates],
    )
