"""One pass over some hands, in which each counts once."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from itertools import chain
from typing import cast

import numpy as np

from homegame.history.paths import history_files
from homegame.history.record import Record
from homegame.history.statistics.sheet import Entry, Sheet
from homegame.history.statistics.sources import Progress, sheets_of, sheets_of_files
from homegame.history.verdict import Replay
from homegame.rules import catalogue

Path = str | os.PathLike[str]
Source = Path | Iterable[Path] | Iterable[Replay | Record]
MOST_PROBLEMS = 100
MOST_IN_A_SET = 50_000


class Seen:
    """Hands' identities, in an eighth of the memory that a set of them would take."""

    def __init__(self) -> None:
        self._latest: set[int] = set()
        self._earlier = np.zeros(0, np.int64)  # sorted

    def meet(self, identities: list[int]) -> list[bool]:
        """Whether each is new."""
        latest, earlier, given = self._latest, self._earlier, np.array(identities, np.int64)
        are_new: list[bool] = (
            earlier.searchsorted(given) == earlier.searchsorted(given, "right")
        ).tolist()
        for nth, identity in enumerate(identities):
            are_new[nth] &= identity not in latest
            latest.add(identity)
        if len(latest) > max(MOST_IN_A_SET, len(earlier) // 16):
            self._earlier = np.sort(np.append(earlier, list(latest)), kind="stable")
            latest.clear()
        return are_new


class SheetReader:
    """Gives its sheets once. By then it knows how many hands there were, and what it left out."""

    def __init__(
        self,
        source: Source,
        *,
        game: str | None = None,
        since: date | str | None = None,
        until: date | str | None = None,
        aliases: Mapping[str, str] | None = None,
        hero: str = "",
        workers: int | None = 1,
        progress: Progress | None = None,
    ) -> None:
        if game is not None:
            catalogue.game(game)
        if workers is not None and workers < 1:
            raise ValueError(f"the number of workers must be at least 1, not {workers}")
        self._source, self._game, self._aliases, self._hero = source, game, aliases or {}, hero
        self._since, self._until = day_text(since), day_text(until)
        self._workers, self._progress = workers, progress or (lambda done: None)
        self.hands = 0
        self.duplicates = 0
        self.left_out: Counter[str] = Counter()  # by status
        self.problems: list[Replay] = []  # the first of those

    def sheets(self, with_actions: bool = False) -> Iterator[Sheet]:
        seen = Seen()
        for sheet in self._every_sheet(with_actions):
            self.left_out.update(replay.status for replay in sheet.left_out)
            self.problems += sheet.left_out[: MOST_PROBLEMS - len(self.problems)]
            if self._game or self._since or self._until:
                sheet = sheet.only([self._wants(hand) for hand in sheet.hands])
            are_new = seen.meet([hand.identity for hand in sheet.hands])
            self.duplicates += are_new.count(False)
            sheet = sheet.only(are_new)
            if self._aliases:
                sheet.names = [self._aliases.get(name, name) for name in sheet.names]
            self.hands += len(sheet.hands)
            if sheet.hands:
                yield sheet

    def _wants(self, hand: Entry) -> bool:
        if self._game and hand.stakes.game != self._game:
            return False
        if not (self._since or self._until):
            return True
        return bool(day := hand.date) and self._since <= day <= (self._until or day)

    def _every_sheet(self, with_actions: bool) -> Iterator[Sheet]:
        source = self._source
        rest = iter([source] if isinstance(source, str | os.PathLike | Replay | Record) else source)
        first = next(rest, None)
        given = chain([] if first is None else [first], rest)
        if first is None or isinstance(first, Replay | Record):
            return sheets_of(cast(Iterable[Replay | Record], given), with_actions)
        files = []
        for path in [os.fspath(path) for path in cast(Iterable[Path], given)]:
            if path != "-":
                os.stat(path)
            files += history_files(path)
        return sheets_of_files(files, with_actions, self._hero, self._workers, self._progress)


def day_text(day: date | str | None) -> str:
    try:
        return "" if day is None else date.fromisoformat(str(day)[:10]).isoformat()
    except ValueError:
        raise ValueError(f"a date is written like 2025-12-31, not {day!r:.40}") from None
