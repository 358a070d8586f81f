# cython: boundscheck=True, wraparound=True, binding=True
"""Reads one PHH hand, plays it, and compares the result with the one recorded."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time
from functools import lru_cache
from math import inf
from typing import Any

import rtoml

from homegame.history.amounts import MAX_DECIMALS, TooFine, in_coarsest_chips, to_chips
from homegame.history.house import SETTINGS, is_online, make_game
from homegame.history.phh.actions import (
    action_fault,
    line_of_action,
    read_actions,
    seat_of,
    with_second_board,
)
from homegame.history.phh.forced_bets import DRAW, posts_of
from homegame.history.record import Record, SideBet
from homegame.history.steps import (
    Playback,
    Refused,
)
from homegame.history.verdict import Fault, Replay, check_winnings, what_is_due
from homegame.rules import MAX_CHIPS, Post, Variant

Fields = dict[str, Any]

OTHER_GAMES = {
    "NS": "no-limit short-deck hold'em",
    "PO": "pot-limit Omaha",
    "PT": "pot-limit hold'em",
    "FO/8": "limit Omaha hi/lo",
    "F7S": "seven-card stud",
    "F7S/8": "seven-card stud hi/lo",
    "FR": "razz",
    "N2L1D": "no-limit deuce-to-seven single draw",
    "F2L3D": "limit deuce-to-seven triple draw",
    "FB": "badugi",
}
FIELD = re.compile(r"^[ \t]*(variant|starting_stacks|actions)[ \t]*=", re.MULTILINE)
# A dotted name, or one that starts with "_", is a table inside a hand.
SECTION = re.compile(r"""\n[ \t]*\[ *([^\W_][\w-]*|".*"|'.*') *\][ \t]*(?:#.*)?(?=\n|\Z)""")
FIRST_LINE = re.compile(r"""^[ \t]*(?:[\w"'.-]+[ \t]*=|[a-z]{1,20}_\w{1,30} )""", re.MULTILINE)
OUR_FIELDS = frozenset(
    f"_{name}"
    for name in (
        *SETTINGS,
        *("variant", "posts", "second_board", "carried", "side_bets", "decimals", "hero"),
        *("button", "tournament", "rake", "cash_outs", "betting_cap", "shown"),
    )
)
MOST_RAKE = 0.15  # of the pot, where a hand for money does not state it


def find_starts(text: str) -> Iterator[int]:
    return (section.start() for section in SECTION.finditer("\n" + text))


def read_hand(replay: Replay, text: str) -> None:
    fields = load(replay, text)
    try:
        online = is_online(optional(fields, "venue", str, ""))
        decimals = optional(fields, "_decimals", int, 2 if online and for_money(fields) else 0)
        if not 0 <= decimals <= MAX_DECIMALS:
            raise ValueError(f"_decimals is from 0 to {MAX_DECIMALS}")
        playback, results = in_coarsest_chips(lambda unit: prepare(fields, text, unit), decimals)
    except ValueError as error:
        raise Fault("unreadable", str(error)) from None

    record = playback.record
    if text.lstrip(" \t").startswith("["):
        record.section = replay.number
    try:
        hand = playback.run()
    except Refused as refusal:
        raise action_fault(
            "illegal", refusal.cause, actions_of(fields), refusal.index, text
        ) from None
    playback.write_up(replay)
    if not record.finished:
        line = line_of_action(fields["actions"], len(fields["actions"]) - 1, text)
        raise Fault("unfinished", f"the actions end, but {what_is_due(record, hand)}", line)
    check_results(playback, results, text)


def load(replay: Replay, text: str) -> Fields:
    section = SECTION.match("\n" + text)
    if section:
        replay.number = section[1].strip("\"'")
    elif (first := FIRST_LINE.search(text)) and first.start():
        # A title may stand above the fields.
        text = "\n" * text.count("\n", 0, first.start()) + text[first.start() :]
    try:
        fields = rtoml.loads(text)
    except ValueError as error:
        where = re.search(r"line (\d+)", str(error))
        cause = re.sub(r" at line \d+.*", "", str(error).strip().splitlines()[-1])
        raise Fault(
            "unreadable", f"bad TOML: {cause:.200}", int(where[1]) - 1 if where else 0
        ) from None
    if section:
        if len(fields) > 1:
            raise Fault("unreadable", "a hand holds a table that belongs to no hand")
        replay.number, fields = fields.popitem()
    else:
        replay.number = str(fields.get("hand", 1))
    return fields


def for_money(fields: Fields) -> bool:
    return "currency" in fields or "currency_symbol" in fields


def optional(fields: Fields, name: str, kind: type, default: Any) -> Any:
    value = fields.get(name, default)
    if type(value) is not kind and value is not default:
        word = {str: "text", int: "a whole number", bool: "true or false", list: "an array"}[kind]
        raise ValueError(f"{name} must be {word}, not {value!r:.40}")
    return value


def required(fields: Fields, name: str) -> Any:
    if name not in fields:
        raise ValueError(f"the field {name} is missing")
    return fields[name]


def by_seat(fields: Fields, name: str, players: int) -> list[Any]:
    values = required(fields, name)
    if type(values) is not list or len(values) != players:
        raise ValueError(f"{name} must be an array with an entry for each of {players} players")
    return values


def prepare(fields: Fields, text: str, decimals: int) -> tuple[Playback, dict[str, list[float]]]:
    """The hand, ready to play, and the results that it records."""
    variant = required(fields, "variant")
    draw = fields.get("_variant") == DRAW
    if variant not in ("NT", "FT") and not draw:
        if type(variant) is not str:
            raise ValueError(f"variant must be text, not {variant!r:.40}")
        name = OTHER_GAMES.get(variant, "this variant")
        raise Fault("unsupported", f"{name} ({variant:.20}) is not a game that homegame plays")

    required(fields, "starting_stacks")
    written = optional(fields, "starting_stacks", list, None)
    players, ours = len(written), not OUR_FIELDS.isdisjoint(fields)
    if players > 10:
        raise Fault("unsupported", f"homegame plays with at most 10 players, not {players}")
    sizes = ("small_bet", "big_bet") if str(variant).startswith("F") else ("min_bet",)
    venue = fields.get("venue", "")
    try:
        game, posts = set_up(
            draw,
            venue,
            decimals,
            optional(fields, "ante_trimming_status", bool, False),
            tuple(by_seat(fields, "antes", players)),
            tuple(by_seat(fields, "blinds_or_straddles", players)),
            tuple([required(fields, size) for size in sizes]),
            settings_of(fields, decimals) if ours else (),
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
    steps = read_actions(actions_of(fields), text, players, decimals)
    if ours:
        read_our_fields(record, fields)
    results: dict[str, list[float]] = {
        name: recorded(fields, name, players, decimals)
        for name in ("winnings", "finishing_stacks")
        if name in fields
    }
    return Playback(record, steps), results


@lru_cache(maxsize=256)
def set_up(
    draw: bool,
    venue: str,
    decimals: int,
    trimmed: bool,
    antes: tuple[float, ...],
    blinds: tuple[float, ...],
    sizes: tuple[float, ...],
    settings: tuple[tuple[str, Any], ...],
) -> tuple[Variant, tuple[Post, ...]]:
    ante_chips = [to_chips(ante, decimals) for ante in antes]
    blind_chips = [to_chips(abs(blind), decimals) * (-1 if blind < 0 else 1) for blind in blinds]
    posts = posts_of(ante_chips, blind_chips, trimmed)
    due = {post.kind: post.amount for post in posts}
    game = make_game(
        draw,
        venue,
        blinds=(due.get("small blind", 0), due.get("big blind", 0)),
        ante=min(ante_chips, default=0),
        betting="limit" if len(sizes) == 2 else "no-limit",
        **{
            name: to_chips(size, decimals)
            for name, size in zip(("min_bet", "big_bet"), sizes, strict=False)
        },
        **dict(settings),
    )
    return game, posts


def settings_of(fields: Fields, decimals: int) -> tuple[tuple[str, Any], ...]:
    settings: dict[str, Any] = {"run_it_twice": True} if "_second_board" in fields else {}
    for name in SETTINGS:
        field = f"_{name}"
        if field not in fields:
            continue
        if name == "bomb_pot":
            settings[name] = to_chips(fields[field], decimals)
        elif name == "cap":
            settings[name] = None if fields[field] == inf else optional(fields, field, int, 0)
        else:
            kind = str if name in ("cap_lifted", "straddle") else bool
            settings[name] = optional(fields, field, kind, None)
    return tuple(settings.items())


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


def read_our_fields(record: Record, fields: Fields) -> None:
    def chips(amount: object) -> int:
        return to_chips(amount, record.decimals)

    def seat(label: object) -> int:
        return seat_of(str(label), len(record.stacks))

    def rows(name: str, width: int) -> list[list[Any]]:
        found: list[Any] = optional(fields, name, list, [])
        if any(type(row) is not list or len(row) != width for row in found):
            raise ValueError(f"each entry of {name} must be an array of {width}")
        return found

    if "_posts" in fields:
        record.posts = [Post(kind, seat(who), chips(due)) for who, kind, due in rows("_posts", 3)]
    record.side_bets = [
        SideBet(str(name), seat(payer), seat(payee), chips(amount))
        for name, payer, payee, amount in rows("_side_bets", 4)
    ]
    record.cash_outs = [(seat(who), chips(amount)) for who, amount in rows("_cash_outs", 2)]
    record.carried = chips(fields.get("_carried", 0))
    record.rake = chips(fields.get("_rake", 0))
    record.betting_cap = chips(fields.get("_betting_cap", 0))
    record.hero = seat(fields["_hero"]) if "_hero" in fields else None
    record.button = optional(fields, "_button", int, 0)
    record.tournament = optional(fields, "_tournament", str, "")


def actions_of(fields: Fields) -> list[Any]:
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
    result: list[float] = []
    for value in values:
        try:
            result.append(inf if value == inf else to_chips(value, decimals))
        except TooFine:
            if for_money(fields) and not decimals:
                raise
            result.append(value * 10**decimals)
    return result


def check_results(playback: Playback, results: dict[str, list[float]], text: str) -> None:
    record, hand = playback.record, playback.hand
    fields = record.fields or {}
    for name, values in results.items():
        if name == "winnings":
            # Some collections write zeros where they do not know.
            if not any(values):
                continue
            collected = values
        elif record.cash_outs or (values == hand.stacks and not record.rake):
            continue
        else:
            net = record.after_side_bets(hand.payoffs)
            collected = [
                won if end == inf or start == MAX_CHIPS else won + end - start - gain
                for won, end, start, gain in zip(
                    record.won, values, record.stacks, net, strict=True
                )
            ]
        if "_rake" not in fields and (for_money(fields) or is_online(record.venue)):
            missing = sum(record.won) - sum(collected)
            if 0 < missing <= MOST_RAKE * sum(record.won):
                record.rake = round(missing)
        line = text.count("\n", 0, max(0, text.find(name)))
        try:
            check_winnings(record, collected, line)
        except Fault as fault:
            raise Fault("mismatch", f"by {name}, {fault.cause}", line) from None
        if not any(amount % 1 for amount in collected):
            record.collected = [int(amount) for amount in collected]
