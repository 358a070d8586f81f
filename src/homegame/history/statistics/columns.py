"""A sheet as three tables for analysts: hands, players and actions. Amounts are in their unit."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import numpy as np

from homegame.deck.notation import card_text
from homegame.history.statistics.counting import POSITIONS, RATES
from homegame.history.statistics.entering import ACTIONS
from homegame.history.statistics.sheet import Entry, Rows, Sheet, packed_hand_name, unpacked

TABLES = ("hands", "players", "actions")
MONEY_IN_ACTIONS = {
    "amount": "chips",
    "total": "bet",
    "to_call": "to_call",
    "pot": "pot",
    "stack": "stack",
}


class Column(NamedTuple):
    """Numbers are an array, where NaN is missing. Times are a list, where None is.

    Text is the `values` at the places in `picks`, where "" is missing.
    """

    kind: Literal["int64", "int8", "float64", "bool", "string", "time"]
    values: Any
    picks: Any = None


Table = dict[str, Column]


def text(values: Sequence[str], picks: Rows | None = None) -> Column:
    """Each different value once, since most are repeated."""
    found = {value: nth for nth, value in enumerate(dict.fromkeys(values))}
    places = np.fromiter(map(found.__getitem__, values), int, len(values))
    return Column("string", list(found), places if picks is None else places[picks.astype(int)])


def packed_text(codes: Rows, word: Callable[[int], str]) -> Column:
    found, picks = np.unique(codes.astype(int), return_inverse=True)
    return text([word(code) for code in found.tolist()], picks)


@lru_cache(maxsize=4096)
def cards_text(cards: int) -> str:
    return card_text(unpacked(cards))


def tables_of(sheet: Sheet, first_id: int) -> dict[str, Table]:
    ids = np.arange(first_id, first_id + len(sheet.hands))
    scales = np.array([10.0**hand.stakes.decimals for hand in sheet.hands])
    makers = hands_table, players_table, actions_table
    return {name: make(sheet, ids, scales) for name, make in zip(TABLES, makers, strict=True)}


def clock_time(hand: Entry) -> datetime | None:
    if hand.time and hand.time.tzinfo:
        return hand.time.astimezone(UTC).replace(tzinfo=None)
    return hand.time


def hands_table(sheet: Sheet, ids: Rows, scales: Rows) -> Table:
    hands, seats = sheet.hands, sheet.seat_rows()
    stakes, hand_of_seat = [hand.stakes for hand in hands], sheet.for_seats(np.arange(len(ids)))
    showdowns = seats["chances"].astype(int) >> RATES.index("won_at_showdown") & 1

    def money(amounts: Any) -> Column:
        return Column("float64", np.array(amounts, float) / scales)

    return {
        "hand_id": Column("int64", ids),
        "number": text([hand.number for hand in hands]),
        "time": Column("time", [clock_time(hand) for hand in hands]),
        "zone": text(["UTC" if hand.time and hand.time.tzinfo else hand.zone for hand in hands]),
        "venue": text([hand.venue for hand in hands]),
        "table_name": text([hand.table for hand in hands]),
        "tournament": text([hand.tournament for hand in hands]),
        "game": text([each.game for each in stakes]),
        "unit": text([each.unit for each in stakes]),
        "small_blind": money([each.small_blind for each in stakes]),
        "big_blind": money([each.big_blind for each in stakes]),
        "ante": money([each.ante for each in stakes]),
        "players": Column("int8", np.array([hand.players for hand in hands])),
        "board": text([hand.board for hand in hands]),
        "pot": money(np.bincount(hand_of_seat, seats["won"])),
        "rake": money([hand.rake for hand in hands]),
        "showdown": Column("bool", np.bincount(hand_of_seat, showdowns) > 0),
        "file": text([hand.file for hand in hands]),
        "line": Column("int64", np.array([hand.line for hand in hands])),
    }


def players_table(sheet: Sheet, ids: Rows, scales: Rows) -> Table:
    rows, hand = sheet.seat_rows(), sheet.for_seats(np.arange(len(ids)))
    seat = np.arange(len(rows)) - np.array(sheet.first_seats(), int)[hand]
    heroes = np.array([-1 if each.hero is None else each.hero for each in sheet.hands])
    blinds = np.array([each.stakes.big_blind for each in sheet.hands], float)[hand]
    adjusted = np.where(np.isnan(rows["adjusted"]), rows["net"], rows["adjusted"])
    chances, times = rows["chances"].astype(int), rows["times"].astype(int)
    return {
        "hand_id": Column("int64", ids[hand]),
        "seat": Column("int8", seat),
        "name": text(sheet.names),
        "position": text(POSITIONS, rows["position"]),
        "hero": Column("bool", seat == heroes[hand]),
        "cards": packed_text(rows["cards"], cards_text),
        "starting_hand": packed_text(sheet.two_cards(), packed_hand_name),
        "unit": text([each.stakes.unit for each in sheet.hands], hand),
        **{n: Column("float64", rows[n] / scales[hand]) for n in ("stack", "paid", "won", "net")},
        "adjusted_net": Column("float64", adjusted / scales[hand]),
        "net_bb": Column("float64", rows["net"] / blinds),
        "adjusted_net_bb": Column("float64", adjusted / blinds),
        **{
            rate: Column("int8", np.where(chances >> bit & 1, times >> bit & 1, np.nan))
            for bit, rate in enumerate(RATES)
        },
        **{name: Column("int64", rows[name]) for name in ("bets", "calls", "folds")},
    }


def actions_table(sheet: Sheet, ids: Rows, scales: Rows) -> Table:
    rows, counts = sheet.action_rows(), np.array([hand.actions for hand in sheet.hands], int)
    hand = np.repeat(np.arange(len(ids)), counts)
    first_seats = np.array(sheet.first_seats(), int)
    return {
        "hand_id": Column("int64", ids[hand]),
        "step": Column("int64", np.arange(len(rows)) - (np.cumsum(counts) - counts)[hand]),
        "street": Column("int8", rows["street"]),
        "seat": Column("int8", rows["seat"]),
        "name": text(sheet.names, first_seats[hand] + rows["seat"]),
        "action": text(ACTIONS, rows["kind"]),
        **{
            name: Column("float64", rows[source] / scales[hand])
            for name, source in MONEY_IN_ACTIONS.items()
        },
        "all_in": Column("bool", rows["all_in"] > 0),
        "cards": packed_text(rows["cards"], cards_text),
    }
