"""Adds sheets up by player, and within a player by unit and by whatever else is asked for."""

from array import array
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from homegame.deck.notation import RANKS
from homegame.history.statistics.counting import POSITIONS, RATES
from homegame.history.statistics.figures import Figures, Rate, Winnings
from homegame.history.statistics.sheet import Rows, Sheet, packed_hand_name

Key = tuple[str, ...]  # a unit, and then a value for each split
BITS = np.arange(len(RATES))
# The columns of the counts. Each rate's times and then each one's chances come before these.
HANDS, BETS, CALLS, FOLDS, ALL_INS = range(2 * len(RATES), 2 * len(RATES) + 5)


class Cell(NamedTuple):
    key: Key
    counts: list[int]
    amounts: list[float]


def each_seat(sheet: Sheet, by_hand: list[Any]) -> list[Any]:
    values: list[Any] = sheet.for_seats(np.array(by_hand, object)).tolist()
    return values


# Each gives a value for every seat of a sheet, which is "" where it is not known.
SPLITS: dict[str, Callable[[Sheet], list[str]]] = {
    "position": lambda sheet: [POSITIONS[int(at)] for at in sheet.seat_rows()["position"].tolist()],
    "game": lambda sheet: each_seat(sheet, [hand.stakes.game for hand in sheet.hands]),
    "stakes": lambda sheet: each_seat(sheet, [hand.stakes.text for hand in sheet.hands]),
    "date": lambda sheet: each_seat(sheet, [hand.date for hand in sheet.hands]),
    "month": lambda sheet: each_seat(sheet, [hand.date[:7] for hand in sheet.hands]),
    "cards": lambda sheet: list(map(packed_hand_name, sheet.two_cards().tolist())),
}
ORDERS: dict[str, Callable[[str], Any]] = {
    "position": POSITIONS.index,
    "stakes": lambda text: [float(blind) for blind in reversed(text.split("/"))],
    "cards": lambda text: ([-RANKS.index(rank) for rank in text[:2]] or [1], "o" in text),
}


def splits_named(by: str | Iterable[str]) -> tuple[str, ...]:
    names = tuple(dict.fromkeys([by] if isinstance(by, str) else by))
    for name in names:
        if name not in SPLITS:
            raise ValueError(f"hands are split by {', '.join(SPLITS)}, not by {name!r:.40}")
    return names


class Tally(Mapping[str, Figures]):
    """Each player's figures by name, those with the most hands first.

    A *cell* is a row of sums for one player and one key. Most names in a site's files are met in
    a hand or two, so a name costs no more than its first cell, and figures are made when asked for.
    """

    def __init__(self, by: tuple[str, ...] = (), names: Collection[str] = ()) -> None:
        self.by, self._wanted = by, frozenset(names)
        self._first_cells: dict[str, int] = {}
        self._other_cells: dict[int, int] = {}  # by a first cell and a key's number, as one int
        self._keys: dict[Key, int] = {}
        self._owners, self._key_numbers = array("i"), array("i")  # by cell
        self._counts = np.zeros((0, ALL_INS + 1), np.uint32)
        self._amounts = np.zeros((0, 4))  # net and adjusted, and then both in big blinds
        self._decimals: dict[str, int] = {}
        self._index: tuple[Rows, Rows, list[Key]] | None = None

    def add(self, sheet: Sheet) -> None:
        if not sheet.hands:
            return
        stakes = [hand.stakes for hand in sheet.hands]
        for unit, decimals in {(each.unit, each.decimals) for each in stakes}:
            self._decimals[unit] = max(decimals, self._decimals.get(unit, 0))
        units = each_seat(sheet, [each.unit for each in stakes])
        keys = zip(units, *[SPLITS[name](sheet) for name in self.by], strict=True)
        cells = np.array(self._cells_of(sheet.names, keys))
        order = np.argsort(cells, kind="stable")[np.count_nonzero(cells < 0) :]
        if not len(order):
            return

        rows, cells = sheet.seat_rows()[order], cells[order]
        is_adjusted = ~np.isnan(rows["adjusted"])
        flags = [rows[name].astype(int)[:, None] >> BITS & 1 for name in ("times", "chances")]
        moves = [rows[name].astype(int) for name in ("bets", "calls", "folds")]
        counts = np.column_stack([*flags, np.ones_like(cells), *moves, is_adjusted])
        chips = np.column_stack([rows["net"], np.where(is_adjusted, rows["adjusted"], rows["net"])])
        per_unit = sheet.for_seats([10**each.decimals for each in stakes])[order, None]
        per_blind = sheet.for_seats([each.big_blind for each in stakes])[order, None]
        amounts = np.column_stack([chips / per_unit, chips / per_blind])

        if len(self._owners) > len(self._counts):
            for sums in self._counts, self._amounts:
                sums.resize((len(self._owners) * 9 // 8, sums.shape[1]), refcheck=False)
        cells, starts = np.unique(cells, return_index=True)
        self._counts[cells] += np.add.reduceat(counts, starts).astype(np.uint32)
        self._amounts[cells] += np.add.reduceat(amounts, starts)
        self._index = None

    def _cells_of(self, names: list[str], keys: Iterable[Key]) -> list[int]:
        """-1 for a player who is not wanted."""
        firsts, others, numbers = self._first_cells, self._other_cells, self._key_numbers
        known, wanted, cells = self._keys, self._wanted, []
        for name, key in zip(names, keys, strict=True):
            if wanted and name not in wanted:
                cells.append(-1)
                continue
            number, new = known.setdefault(key, len(known)), len(numbers)
            cell = first = firsts.setdefault(name, new)
            if first != new and numbers[first] != number:
                cell = others.setdefault(first << 32 | number, new)
            if cell == new:
                self._owners.append(first)
                numbers.append(number)
            cells.append(cell)
        return cells

    def __len__(self) -> int:
        return len(self._first_cells)

    def __contains__(self, name: object) -> bool:
        return name in self._first_cells

    def __iter__(self) -> Iterator[str]:
        owners, names = np.array(self._owners, int), list(self._first_cells)
        hands = np.bincount(owners, self._counts[: len(owners), HANDS])
        firsts = np.fromiter(self._first_cells.values(), int, len(names))
        return (names[nth] for nth in np.argsort(-hands[firsts], kind="stable"))

    def __getitem__(self, name: str) -> Figures:
        first = self._first_cells[name]
        if self._index is None:
            order = np.argsort(self._owners, kind="stable")
            starts = np.concatenate([[0], np.cumsum(np.bincount(self._owners))])
            self._index = order, starts, list(self._keys)
        order, starts, keys = self._index
        cells = [
            Cell(keys[self._key_numbers[at]], self._counts[at].tolist(), self._amounts[at].tolist())
            for at in order[starts[first] : starts[first + 1]].tolist()
        ]
        figures = self._figures(name, cells)
        if self.by:
            cells.sort(key=self._place)
            for values, part in groupby(cells, lambda cell: cell.key[1:]):
                key = values if len(values) > 1 else values[0]
                figures.splits[key] = self._figures(name, list(part))
        return figures

    def __repr__(self) -> str:
        return f"<the figures of {len(self):,} players>"

    def _place(self, cell: Cell) -> list[Any]:
        values = zip(self.by, cell.key[1:], strict=True)
        return [(ORDERS.get(name, str)(value), value) for name, value in values]

    def _figures(self, name: str, cells: list[Cell]) -> Figures:
        by_unit: dict[str, list[Cell]] = {}
        for cell in cells:
            by_unit.setdefault(cell.key[0], []).append(cell)
        winnings = [self._winnings(unit, part) for unit, part in by_unit.items()]
        winnings.sort(key=lambda each: -each.hands)
        only = winnings[0] if len(winnings) == 1 else None
        counts = added([cell.counts for cell in cells])
        bets, calls = counts[BETS], counts[CALLS]
        return Figures(
            name=name,
            hands=counts[HANDS],
            unit=only.unit if only else None,
            net=only.net if only else None,
            adjusted_net=only.adjusted_net if only else None,
            bb_per_100=only.bb_per_100 if only else None,
            adjusted_bb_per_100=only.adjusted_bb_per_100 if only else None,
            winnings=winnings,
            aggression=Rate(bets, bets + calls + counts[FOLDS]),
            aggression_factor=round(bets / calls, 4) if calls else None,
            splits={},
            **dict(zip(RATES, map(Rate, counts, counts[len(RATES) :]), strict=False)),
        )

    def _winnings(self, unit: str, cells: list[Cell]) -> Winnings:
        hands, all_ins = (sum([cell.counts[at] for cell in cells]) for at in (HANDS, ALL_INS))
        net, adjusted, blinds, adjusted_blinds = added([cell.amounts for cell in cells])
        decimals = self._decimals[unit]
        return Winnings(
            unit,
            hands,
            rounded(net, decimals),
            rounded(adjusted, decimals + 2),
            rounded(100 * blinds / hands, 4),
            rounded(100 * adjusted_blinds / hands, 4),
            all_ins,
        )


def added(rows: list[list[Any]]) -> list[Any]:
    return rows[0] if len(rows) == 1 else [sum(column) for column in zip(*rows, strict=True)]


def rounded(amount: float, decimals: int) -> float:
    """A whole amount is an int, as it is everywhere else."""
    amount = round(amount, decimals)
    return amount if amount % 1 else int(amount)
