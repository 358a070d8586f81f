"""`stats`: every player's figures over some hands."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from msgspec import Struct

from homegame.history.statistics.figures import Figures
from homegame.history.statistics.reading import SheetReader, Source
from homegame.history.statistics.tally import Tally, splits_named
from homegame.history.verdict import Replay


class Statistics(Struct, frozen=True):
    players: Mapping[str, Figures]  # those with the most hands first
    hands: int
    duplicates: int  # further copies of those, which were not counted
    left_out: dict[str, int]  # by status, the hands that were not "ok"
    problems: list[Replay]  # the first hundred of them


def stats(
    source: Source,
    by: str | Iterable[str] = (),
    *,
    players: Collection[str] = (),
    **options: Any,
) -> Statistics:
    """The figures of a file, a folder, a list of them, or any replays or records.

    by        Also split them by "position", "game", "stakes", "date", "month" or "cards".
    players   Count only these names.
    game      Count only this one of `GAMES`.
    since     The first day to count, and `until` the last.
    aliases   From a name in the files to the name to count it under.
    hero      Who saved a log that does not say so itself.
    workers   How many processes read long files; None for one on each core.
    progress  Is called with the fraction of the files that has been read.
    """
    tally = Tally(splits_named(by), [players] if isinstance(players, str) else players)
    reading = SheetReader(source, **options)
    for sheet in reading.sheets():
        tally.add(sheet)
    left_out = dict(reading.left_out)
    return Statistics(tally, reading.hands, reading.duplicates, left_out, reading.problems)
