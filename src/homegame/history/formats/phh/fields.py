# cython: boundscheck=True, wraparound=True
"""A hand's fields: their TOML, and the checks of their types."""

import re
from typing import Any

import rtoml

from homegame.history.formats.phh.sections import SECTION
from homegame.history.games import HOUSE_RULES
from homegame.history.verdict import Fault, Replay

Fields = dict[str, Any]

FIRST_LINE = re.compile(r"""^[ \t]*(?:[\w"'.-]+[ \t]*=|[a-z]{1,20}_\w{1,30} )""", re.MULTILINE)
OUR_FIELDS = frozenset(
    f"_{name}"
    for name in (
        *HOUSE_RULES,
        *("variant", "game", "posts", "small_blind", "second_board", "carried", "side_bets"),
        *("decimals", "hero", "button", "tournament", "rake", "cash_outs", "betting_cap", "shown"),
        *("rake_inferred", "finishes", "pot_limit_pre_flop"),
    )
)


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
