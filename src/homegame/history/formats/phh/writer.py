"""Writes PHH. What the format cannot say goes into user-defined fields, which start with "_"."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC
from math import inf
from operator import add
from typing import Any

from msgspec.structs import replace

from homegame.deck.notation import card_text
from homegame.history.actions import BOARD, DISCARD, FORFEIT, HOLE, MUCK, SHOW, Action, actions_of
from homegame.history.formats.phh.codes import (
    FIVE_CARD_DRAW,
    OUR_CODES,
    RECIPES,
    STANDARD,
    code_of,
)
from homegame.history.formats.phh.fields import OUR_FIELDS
from homegame.history.formats.phh.forced_bets import arrays_of, posts_of
from homegame.history.formats.phh.notation import PLAYERS, actions_text, amount_text, amounts_text
from homegame.history.formats.phh.toml import Written, basic_string, key, string, strings, toml
from homegame.history.games import by_game, unusual_settings
from homegame.history.identity import label_of
from homegame.history.known_cards import has_discards
from homegame.history.record import Record
from homegame.history.sites import site_of
from homegame.rules import Post, Variant

Fields = dict[str, str]  # each name and value is written as TOML
PostRows = tuple[tuple[str, int, int], ...]

NUMBER = re.compile(r"0|[1-9]\d{0,17}", re.ASCII)
GIVING_UP = (FORFEIT, MUCK)
NOT_COPIED = OUR_FIELDS | {"finishing_stacks", "winnings"}


def write_sections(records: Iterable[Record]) -> Iterator[str]:
    # TOML allows a section's name only once.
    used: set[str] = set()
    for nth, record in enumerate(records, 1):
        name = record.section or record.number or str(nth)
        while name in used:
            name += f"-{nth}"
        used.add(name)
        yield write_phh(record, name) + "\n"


def write_phh(record: Record, section: str | None = None) -> str:
    """One hand: a whole .phh file or, given a name, a section of a .phhs file."""
    if record.fields is not None and (section or "1") != label_of(record):
        # It is known by the name that it had in its own file.
        record = replace(record, number=label_of(record))
    fields: Fields = {}
    ours: Fields = {}
    for add_fields in add_play, add_table, add_results:
        add_fields(record, fields, ours)
    for name, value in (record.fields or {}).items():
        written = ours if name.startswith("_") else fields
        if name not in written and name not in NOT_COPIED:
            written[key(name)] = toml(value)
    lines = [f"{name} = {value}\n" for name, value in (fields | ours).items()]
    if section is not None:
        lines.insert(0, f"[{basic_string(section) if section[0] == '_' else key(section)}]\n")
    return "".join(lines)


def add_play(record: Record, fields: Fields, ours: Fields) -> None:
    game, decimals, players = record.game, record.decimals, len(record.stacks)
    posts = tuple([(post.kind, post.seat, post.amount) for post in record.forced_bets])
    free_fold = not game.free_fold and record.folds_for_free
    stakes, rules = stakes_fields(game, posts, players, decimals, record.venue, free_fold)
    fields |= stakes
    ours |= rules
    fields["starting_stacks"] = amounts_text(record.stacks, decimals, record.unknown_stacks)

    actions = actions_of(record)
    if has_discards(game) and code_of(game) in STANDARD:
        actions = with_discards_first(actions)
    second, late = second_board(actions, game), late_shows(actions, players)
    if second:
        ours["_second_board"] = strings([card_text(actions[at][3]) for at in second])
    if late:
        ours["_shown"] = actions_text([actions[at] for at in late], decimals)
    if apart := {*second, *late}:
        actions = [action for at, action in enumerate(actions) if at not in apart]
    fields["actions"] = actions_text(actions, decimals)

    if record.carried:
        ours["_carried"] = amount_text(record.carried, decimals)
    if record.pot_limit_pre_flop:
        ours["_pot_limit_pre_flop"] = "true"
    if record.betting_cap:
        ours["_betting_cap"] = amount_text(record.betting_cap, decimals)
    if decimals != (2 if record.currency and site_of(record.venue).online else 0):
        ours["_decimals"] = str(decimals)


@by_game
def stakes_fields(
    game: Variant, rows: PostRows, players: int, decimals: int, venue: str, free_fold: bool
) -> tuple[Fields, Fields]:
    """The standard's fields for a game and its forced bets, and ours."""
    posts, code = tuple([Post(*row) for row in rows]), code_of(game)
    antes, blinds, trimmed = arrays_of(posts, players)
    fields = {"variant": string(code), "ante_trimming_status": toml(trimmed)}
    fields["antes"] = amounts_text(antes, decimals)
    if game.opens != "cards" or any(blinds):
        fields["blinds_or_straddles"] = amounts_text(blinds, decimals)
    sizes = {"bring_in": game.bring_in} if game.opens == "cards" else {}
    if game.limit:
        sizes |= {"small_bet": game.min_bet, "big_bet": game.big_bet}
    else:
        sizes["min_bet"] = game.min_bet
    fields |= {name: amount_text(chips, decimals) for name, chips in sizes.items()}

    ours = house_rules(game, [post.kind for post in posts], decimals, venue)
    if free_fold:
        ours["free_fold"] = True
    if posts_of(antes, blinds, trimmed) != posts:
        ours["posts"] = [[PLAYERS[at], kind, amount(due, decimals)] for kind, at, due in rows]
    return fields, {f"_{name}": toml(value) for name, value in ours.items()}


def house_rules(game: Variant, posts: list[str], decimals: int, venue: str) -> dict[str, Any]:
    """What the code and the venue do not say of a game with these kinds of post."""
    code = code_of(game)
    if code not in RECIPES:
        stored = {name: value for name, value in game.as_dict().items() if value is not None}
        return {"variant": game.title, "game": stored}
    rules = dict(unusual_settings(game, RECIPES[code], venue, "straddle" in posts))
    if rules.get("cap", 0) is None:
        rules["cap"] = inf
    if game.bomb_pot:
        rules["bomb_pot"] = amount(game.bomb_pot, decimals)
    has_blinds = game.bomb_pot or "big blind" in posts
    if has_blinds and "small blind" not in posts and (game.pot_limit or game.blinds[0]):
        # One that nobody posts is still the table's stakes, and counts towards the pot limit.
        rules["small_blind"] = amount(game.blinds[0], decimals)
    if code in OUR_CODES:
        rules["variant"] = FIVE_CARD_DRAW
    return rules


def amount(chips: int, decimals: int) -> Written:
    return Written(amount_text(chips, decimals))


def second_board(actions: list[Action], game: Variant) -> list[int]:
    """The deals after the first run, in a hand that was run again."""
    if not game.run_it_twice:
        return []
    boards = [at for at, action in enumerate(actions) if action[0] == BOARD]
    return boards[sum([street.board > 0 for street in game.streets]) :]


def with_discards_first(actions: list[Action]) -> list[Action]:
    """In the standard's draw games, nobody is dealt new cards until everyone has discarded."""
    ordered: list[Action] = []
    waiting: list[Action] = []
    drawers: set[int] = set()
    for action in actions:
        kind, seat = action[:2]
        if kind == HOLE and drawers:
            waiting.append(action)
            continue
        # With everyone all-in, one draw follows straight on another.
        if kind != DISCARD or seat in drawers:
            ordered, waiting, drawers = ordered + waiting, [], set()
        if kind == DISCARD:
            drawers.add(seat)
        ordered.append(action)
    return ordered + waiting


def late_shows(actions: list[Action], players: int) -> list[int]:
    """The shows that PokerKit has no place for: of a hand that is out, or of part of a winner's."""
    out: set[int] = set()
    late = []
    for at, (kind, seat, size, cards) in enumerate(actions):
        if kind in GIVING_UP:
            out.add(seat)
        elif kind == SHOW and (seat in out or (len(out) + 1 == players and len(cards) < size)):
            late.append(at)
    return late


def add_table(record: Record, fields: Fields, ours: Fields) -> None:
    if record.venue:
        fields["venue"] = string(record.venue)
    if number := record.number:
        fields["hand"] = number if NUMBER.fullmatch(number) else string(number)
    if record.level:
        fields["level"] = str(record.level)
    if record.table:
        fields["table"] = string(record.table)
    if record.seats:
        fields["seats"] = amounts_text(record.seats, 0)
    if record.seat_count:
        fields["seat_count"] = str(record.seat_count)
    if record.names:
        fields["players"] = strings(record.names)
    if record.currency:
        fields["currency_symbol"] = string(record.currency)
    if record.tournament:
        ours["_tournament"] = string(record.tournament)
    if record.hero is not None:
        ours["_hero"] = f"'p{record.hero + 1}'"
    if record.button and not (record.seats and record.button == record.seats[-1]):
        ours["_button"] = str(record.button)
    # A hand that came from PHH keeps its own fields of the date.
    if record.time and record.fields is None:
        when, zone = record.time, record.zone
        if when.tzinfo:
            when, zone = when.astimezone(UTC), "UTC"
        fields["time"] = when.time().isoformat("seconds")
        fields |= {"day": str(when.day), "month": str(when.month), "year": str(when.year)}
        if zone:
            fields["time_zone_abbreviation"] = string(zone)


def party(seat: int | None) -> str:
    return "" if seat is None else PLAYERS[seat]


def add_results(record: Record, fields: Fields, ours: Fields) -> None:
    decimals = record.decimals
    if record.finished:
        ends = map(add, record.stacks, record.results)
        fields["finishing_stacks"] = amounts_text(ends, decimals, record.unknown_stacks)
        collected = record.won if record.collected is None else record.collected
        fields["winnings"] = amounts_text(collected, decimals)
    if record.rake:
        ours["_rake"] = amount_text(record.rake, decimals)
        if record.rake_inferred:
            ours["_rake_inferred"] = "true"
    if record.cash_outs:
        paid = [[PLAYERS[seat], amount(chips, decimals)] for seat, chips in record.cash_outs]
        ours["_cash_outs"] = toml(paid)
    if record.finishes:
        ours["_finishes"] = toml([[PLAYERS[end[0]], *end[1:]] for end in record.finishes])
    if record.side_bets:
        bets = [
            [bet.name, party(bet.payer), party(bet.payee), amount(bet.amount, decimals)]
            for bet in record.side_bets
        ]
        ours["_side_bets"] = toml(bets)
