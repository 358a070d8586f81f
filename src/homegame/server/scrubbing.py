"""Taking what was deleted off the disk.

SQLite writes over a deleted row. Copies of it stay in the journal, and now and then in the unused
part of a page that the row was once moved from, which only writing the file afresh removes.
"""

from sqlite3 import Connection

from homegame.club import nights

# Nothing can be stored during a rewrite, so a larger file waits until nobody is playing.
QUICK_BYTES = 20_000_000


def note_due(db: Connection) -> None:
    """In the deletion's own commit, so that a kill cannot come between the two."""
    db.execute("INSERT OR IGNORE INTO scrub_due VALUES (1)")


def is_due(db: Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM scrub_due").fetchall())


def is_quick(db: Connection) -> bool:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return bool(db.execute(query).fetchall()[0][0] <= QUICK_BYTES)


def rewrite(db: Connection) -> None:
    nights.shed_the_rest(db)
    db.execute("VACUUM")
    db.execute("DELETE FROM scrub_due")


def empty_journal(db: Connection) -> bool:
    """Say whether it could be. Another program's read, such as a backup, keeps it in use."""
    ((is_busy, _, _),) = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    return not is_busy
