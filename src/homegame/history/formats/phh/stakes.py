"""The game that a hand's fields name, at their stakes and by their house rules."""

import json
from functools import lru_cache
from math import inf
from typing import Any

from msgspec.structs import replace

from homegame.history.actions import DISCARD, Action
from homegame.history.amounts import to_chips
from homegame.history.formats.phh.codes import FIVE_CARD_DRAW, OUR_CODES, RECIPES, SPELLED_OUT
from homegame.history.formats.phh.fields import Fields, optional, required
from homegame.history.formats.phh.forced_bets import posts_of
from homegame.history.games import HOUSE_RULES, SWITCHES, Recipe, changed, make_game, spelled_out
from homegame.history.readings import Reading, posts_as_paid
from homegame.history.record import Record
from homegame.history.verdict import Fault
from homegame.rules import Post, Variant


def recipe_of(fields: Fields) -> Recipe:
    code = required(fields, "variant")
    if type(code) is not str:
        raise ValueError(f"variant must be text, not {code!r:.40}")
    if code == SPELLED_OUT:
        return spelled_out(json.dumps(required(fields, "_game"), default=str))
    if fields.get("_variant") == FIVE_CARD_DRAW:
        return RECIPES["F5D" if code.startswith("F") else "N5D"]
    if code not in RECIPES or code in OUR_CODES:
        raise Fault("unsupported", f"the variant {code!r:.20} is not a game that homegame knows")
    return RECIPES[code]


@lru_cache(maxsize=64)
def size_fields(recipe: Recipe) -> dict[str, str]:
    """The fields that give a game's bets, each with the setting that it is."""
    sizes = {"bring_in": "bring_in"} if recipe.opens == "cards" else {}
    if recipe.settings["betting"] == "limit":
        return sizes | {"small_bet": "min_bet", "big_bet": "big_bet"}
    return sizes | {"min_bet": "min_bet"}


@lru_cache(maxsize=256)
def set_up(
    recipe: Recipe,
    venue: str,
    decimals: int,
    trimmed: bool,
    antes: tuple[float, ...],
    blinds: tuple[float, ...],
    sizes: tuple[float, ...],
    house_rules: tuple[tuple[str, Any], ...],
) -> tuple[Variant, tuple[Post, ...]]:
    ante_chips = [to_chips(ante, decimals) for ante in antes]
    blind_chips = [to_chips(abs(blind), decimals) * (-1 if blind < 0 else 1) for blind in blinds]
    posts = posts_of(ante_chips, blind_chips, trimmed)
    due = {post.kind: post.amount for post in posts}
    settings = dict(house_rules)
    for name, size in zip(size_fields(recipe).values(), sizes, strict=True):
        settings[name] = to_chips(size, decimals)
    small, big = settings.pop("small_blind", due.get("small blind", 0)), due.get("big blind", 0)
    if recipe.opens == "button" and 0 < blind_chips[-1] < blind_chips[0] and len(blinds) > 2:
        # The button has the only blind, and what the first seats posted are straddles.
        small, big = 0, blind_chips[-1]
    if settings.get("bomb_pot") and small:
        big = big or settings["min_bet"]
    if recipe.opens == "button" and small:
        settings["opens"] = "blinds"
    ante = min(ante_chips, default=0)
    return make_game(recipe, venue, blinds=(min(small, big), big), ante=ante, **settings), posts


def house_rules_of(fields: Fields, decimals: int) -> tuple[tuple[str, Any], ...]:
    settings: dict[str, Any] = {"run_it_twice": True} if "_second_board" in fields else {}
    for name in (*HOUSE_RULES, "small_blind"):
        field = f"_{name}"
        if field not in fields:
            continue
        if name in ("bomb_pot", "small_blind"):
            settings[name] = to_chips(fields[field], decimals)
        elif name == "cap":
            settings[name] = None if fields[field] == inf else optional(fields, field, int, 0)
        else:
            settings[name] = optional(fields, field, bool if name in SWITCHES else str, None)
    return tuple(settings.items())


def short_bet_sets_the_price(record: Record, actions: list[Action]) -> Reading | None:
    """PokerKit lets a short all-in blind or bring-in be called for just what it came to."""
    game, posts = record.game, posts_as_paid(record)
    opener = next((seat for kind, seat, _, _ in actions if kind < DISCARD), 0)
    left = record.stacks[opener] - sum([post.amount for post in posts if post.seat == opener])
    if 0 < left < game.bring_in:
        game = changed(game, bring_in=left)
    if game is record.game and posts == list(record.forced_bets):
        return None
    return replace(record, game=game, posts=posts), actions


def omaha_hi_lo_is_pot_limit(record: Record, actions: list[Action]) -> Reading | None:
    """PokerKit 0.7 plays FO/8 with pot-limit betting, whatever its name."""
    if record.game.name != "limit-o8":
        return None
    return replace(record, game=changed(record.game, betting="pot-limit")), actions
