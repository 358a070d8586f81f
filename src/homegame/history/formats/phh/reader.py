# cython: boundscheck=True, wraparound=True, binding=True
"""Reads one PHH hand, plays it, and compares the result with the one recorded."""

from contextlib import suppress
from datetime import date, datetime, time
from functools import partial
from math import inf
from typing import Any

import cython

from homegame.history.actions import Action
from homegame.history.amounts import MAX_DECIMALS, TooFine, in_coarsest_chips, to_chips
from homegame.history.formats.phh.fields import OUR_FIELDS, Fields
from homegame.history.formats.phh.notation import (
    action_fault,
    line_of_action,
    read_actions,
    seat_of,
    with_second_board,
)
from homegame.history.formats.phh.stakes import (
    house_rules_of,
    omaha_hi_lo_is_pot_limit,
    recipe_of,
    set_up,
    short_bet_sets_the_price,
    size_fields,
)
from homegame.history.playback import BrokenRule, Playback
from homegame.history.readings import COMMON_DOUBTS, Reading, settle
from homegame.history.record import Record, SideBet
from homegame.history.sites import MOST_RAKE, site_of
from homegame.history.verdict import Fault, Replay, check_winnings, what_is_due
from homegame.rules import MAX_CHIPS, Post

if not cython.compiled:
    from homegame.history.formats.phh.fields import by_seat, for_money, load, optional, required

Results = dict[str, list[float]]
# Another reading of the stakes is believed only if it reaches a result that the file records.
DOUBTS = (*COMMON_DOUBTS, short_bet_sets_the_price, omaha_hi_lo_is_pot_limit)


def read_hand(replay: Replay, text: str) -> None:
    fields = load(replay, text)
    try:
        online = site_of(optional(fields, "venue", str, "")).online
        decimals = optional(fields, "_decimals", int, 2 if online and for_money(fields) else 0)
        if not 0 <= decimals <= MAX_DECIMALS:
            raise ValueError(f"_decimals is from 0 to {MAX_DECIMALS}")
        reading, results = in_coarsest_chips(lambda unit: prepare(fields, text, unit), decimals)
    except ValueError as error:
        raise Fault("unreadable", str(error)) from None
    if text.lstrip(" \t").startswith("["):
        reading[0].section = replay.number
    settle(replay, reading, partial(judge, text, results), DOUBTS if results else COMMON_DOUBTS)


def judge(
    text: str, results: Results, replay: Replay, record: Record, actions: list[Action]
) -> None:
    fields = record.fields or {}
    try:
        playback = Playback(record, actions)
        hand = playback.run()
    except ValueError as error:
        raise Fault("unreadable", str(error)) from None
    except BrokenRule as broken:
        written = listed_actions(fields)
        raise action_fault("illegal", broken.cause, written, broken.index, text) from None
    playback.write_up(replay)
    if not record.finished:
        line = line_of_action(fields["actions"], len(fields["actions"]) - 1, text)
        raise Fault("unfinished", f"the actions end, but {what_is_due(record, hand)}", line)
    check_results(playback, results, text)


def prepare(fields: Fields, text: str, decimals: int) -> tuple[Reading, Results]:
    """The hand, ready to play, and the results that it records."""
    recipe = recipe_of(fields)
    required(fields, "starting_stacks")
    written = optional(fields, "starting_stacks", list, None)
    players, ours = len(written), not OUR_FIELDS.isdisjoint(fields)
    if players > 10:
        raise Fault("unsupported", f"homegame plays with at most 10 players, not {players}")
    has_blinds = recipe.opens != "cards" or "blinds_or_straddles" in fields
    venue = fields.get("venue", "")
    try:
        game, posts = set_up(
            recipe,
            venue,
            decimals,
            optional(fields, "ante_trimming_status", bool, False),
            tuple(by_seat(fields, "antes", players)),
            tuple(by_seat(fields, "blinds_or_straddles", players) if has_blinds else [0] * players),
            tuple([required(fields, size) for size in size_fields(recipe)]),
            house_rules_of(fields, decimals) if ours else (),
        )
    except TypeError:
        raise ValueError("antes, blinds and bet sizes must be numbers") from None

    record = Record(game, written, posts=posts, decimals=decimals, venue=venue, fields=fields)
    if inf in written:
        record.unknown_stacks = [seat for seat in range(players) if written[seat] == inf]
        record.stacks = [MAX_CHIPS if size == inf else to_chips(size, decimals) for size in written]
    elif decimals or set(map(type, written)) != {int}:
        record.stacks = [to_chips(size, decimals) for size in written]
    describe_table(record, fields)
    actions = read_actions(listed_actions(fields), text, players, decimals)
    if ours:
        read_our_fields(record, fields)
    results: Results = {
        name: recorded(fields, name, players, decimals)
        for name in ("winnings", "finishing_stacks")
        if name in fields
    }
    return (record, actions), results


def describe_table(record: Record, fields: Fields) -> None:
    players = len(record.stacks)
    if "players" in fields:
        record.names = by_seat(fields, "players", players)
        if set(map(type, record.names)) != {str}:
            raise ValueError("players must be an array of names")
    if "seats" in fields:
        record.seats = by_seat(fields, "seats", players)
        if set(map(type, record.seats)) != {int}:
            raise ValueError("seats must be an array of whole numbers")
        record.seat_count = optional(fields, "seat_count", int, 0)
    record.number, record.table = str(fields.get("hand", "")), str(fields.get("table", ""))
    if for_money(fields):
        record.currency = optional(fields, "currency_symbol", str, "")
    if "level" in fields:
        record.level = optional(fields, "level", int, 0)
    if "day" in fields:
        # A date that is partly known stays among the fields.
        with suppress(KeyError, TypeError, ValueError, OverflowError):
            day = date(fields["year"], fields["month"], fields["day"])
            record.time = datetime.combine(day, fields.get("time", time()))
            record.zone = str(fields.get("time_zone_abbreviation", ""))


def signed_chips(amount: Any, decimals: int) -> int:
    """Insurance, or a side bet, can leave a player with less than nothing."""
    is_owed = type(amount) in (int, float) and amount < 0
    return -to_chips(-amount, decimals) if is_owed else to_chips(amount, decimals)


def read_our_fields(record: Record, fields: Fields) -> None:
    def chips(amount: object) -> int:
        return to_chips(amount, record.decimals)

    def seat(label: object) -> int:
        return seat_of(str(label), len(record.stacks))

    def party(label: object) -> int | None:
        return None if label == "" else seat(label)

    def rows(name: str, width: int) -> list[list[Any]]:
        found: list[Any] = optional(fields, name, list, [])
        if any(type(row) is not list or len(row) != width for row in found):
            raise ValueError(f"each entry of {name} must be an array of {width}")
        return found

    if "_posts" in fields:
        record.posts = [Post(kind, seat(who), chips(due)) for who, kind, due in rows("_posts", 3)]
    record.side_bets = [
        SideBet(str(name), party(payer), party(payee), chips(amount))
        for name, payer, payee, amount in rows("_side_bets", 4)
    ]
    record.cash_outs = [
        (seat(who), signed_chips(amount, record.decimals)) for who, amount in rows("_cash_outs", 2)
    ]
    finishes = rows("_finishes", 3)
    if [place for _, place, _ in finishes if type(place) is not int or place < 1]:
        raise ValueError("a place in _finishes is a whole number from 1")
    record.finishes = [(seat(who), place, str(prize)) for who, place, prize in finishes]
    record.carried = chips(fields.get("_carried", 0))
    record.rake = chips(fields.get("_rake", 0))
    record.rake_inferred = optional(fields, "_rake_inferred", bool, False)
    record.betting_cap = chips(fields.get("_betting_cap", 0))
    record.pot_limit_pre_flop = optional(fields, "_pot_limit_pre_flop", bool, False)
    record.hero = seat(fields["_hero"]) if "_hero" in fields else None
    record.button = optional(fields, "_button", int, 0)
    record.tournament = optional(fields, "_tournament", str, "")


def listed_actions(fields: Fields) -> list[Any]:
    required(fields, "actions")
    actions: list[Any] = optional(fields, "actions", list, None)
    if "_second_board" in fields:
        actions = with_second_board(actions, optional(fields, "_second_board", list, None))
    if "_shown" in fields:
        actions = [*actions, *optional(fields, "_shown", list, None)]
    return actions


def recorded(fields: Fields, name: str, players: int, decimals: int) -> list[float]:
    """A recorded result in chips. Only where they are not money may they be fractions."""
    values = by_seat(fields, name, players)
    if not decimals and set(map(type, values)) == {int}:
        return values
    read = signed_chips if "_side_bets" in fields else to_chips
    result: list[float] = []
    for value in values:
        try:
            result.append(inf if value == inf else read(value, decimals))
        except TooFine:
            if for_money(fields) and not decimals:
                raise
            result.append(value * 10**decimals)
    return result


def check_results(playback: Playback, results: Results, text: str) -> None:
    record, hand = playback.record, playback.hand
    fields = record.fields or {}
    for name, values in results.items():
        # Some collections write zeros where they do not know.
        if name == "winnings" and not any(values):
            continue
        if name != "winnings" and (record.cash_outs or (values == hand.stacks and not record.rake)):
            continue
        record.pots, collected = hand.pots, values
        if name != "winnings":
            net = record.after_side_bets(hand.payoffs)
            collected = [
                won if end == inf or start == MAX_CHIPS else won + end - start - gain
                for won, end, start, gain in zip(
                    record.won, values, record.stacks, net, strict=True
                )
            ]
        if "_rake" not in fields and site_of(record.venue).online:
            missing = sum(record.won) - sum(collected)
            if 0 < missing <= MOST_RAKE * sum(record.won):
                record.rake = round(missing)
                record.rake_inferred = record.rake > 0
        line = text.count("\n", 0, max(0, text.find(name)))
        try:
            check_winnings(record, collected, line)
        except Fault as fault:
            raise Fault("mismatch", f"by {name}, {fault.cause}", line) from None
        if not any(amount % 1 for amount in collected):
            record.collected = [int(amount) for amount in collected]
