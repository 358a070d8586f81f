"""The two lines that homegame adds to a hand that PokerStars could not have dealt."""

import json
import re
from typing import Any

from homegame.history.amounts import MAX_DECIMALS
from homegame.history.games import HOUSE_RULES, SWITCHES, Recipe, spelled_out
from homegame.rules import Variant

RULES_LINE, GAME_LINE = "Homegame house rules: ", "Homegame game: "
AMOUNTS = ("min_bet", "big_bet", "bomb_pot", "bring_in")
WORDS = {"true": True, "false": False, "none": None}
CURRENCY = re.compile(r"[^\s\x00-\x1f;:#*(]{1,8}")  # nothing that could pass for part of a line


def rules_line(rules: dict[str, Any]) -> str:
    told = {name: rule if type(rule) is str else str(rule).lower() for name, rule in rules.items()}
    return RULES_LINE + "; ".join([f"{name}={rule}" for name, rule in told.items()])


def game_line(game: Variant) -> str:
    stored = json.dumps(game.as_dict(), separators=(",", ":"))
    # Only a street's name can hold these, and with them it could pass for a line of the format.
    stored = re.sub(r"[#*(]|(?<=:) ", lambda found: f"\\u{ord(found[0]):04x}", stored)
    return f"{GAME_LINE}{game.title} {stored}"


def read_game(text: str) -> Recipe:
    found = re.search(rf"^[ \t]*{GAME_LINE}[^{{\n]*(.*)", text, re.MULTILINE)
    if not found:
        raise ValueError(f"the line that starts {GAME_LINE!r} is missing")
    return spelled_out(found[1].strip())


def read_house_rules(text: str) -> dict[str, Any]:
    """Amounts are still text."""
    rules: dict[str, Any] = {}
    found = re.search(rf"^[ \t]*{RULES_LINE}(.*)", text, re.MULTILINE)
    for rule in found[1].strip().split("; ") if found else ():
        name, _, value = rule[:80].partition("=")
        if name in (*AMOUNTS, "unknown_stacks", "cap_lifted", "straddle"):
            rules[name] = value
        elif name == "currency" and (named := CURRENCY.fullmatch(value)):
            rules[name] = named[0]
        elif name in HOUSE_RULES:
            rules[name] = int(value) if value.isdecimal() else WORDS.get(value, value)
            if name in SWITCHES and not isinstance(rules[name], bool):
                raise ValueError(f"the house rule {name} is true or false")
        elif name == "decimals" and value.isdecimal() and int(value) <= MAX_DECIMALS:
            rules[name] = int(value)
        else:
            raise ValueError(f"{rule!r:.40} is not a house rule")
    return rules
