"""From a format's name for a game to a `Variant`, and back."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Concatenate, ParamSpec, TypeVar

from homegame.history.sites import site_of
from homegame.rules import GAMES, Draw, Holdem, Street, Variant
from homegame.rules.variant import SETTINGS as ARGUMENTS

# The settings that neither format has a place for.
HOUSE_RULES = (
    *("bomb_pot", "cap", "cap_lifted", "straddle", "open_pair"),
    *("free_fold", "muck_all_in", "carry", "pass_out"),
)
SWITCHES = ("open_pair", "free_fold", "muck_all_in", "carry", "pass_out")
CLASSES: dict[str, type[Variant]] = {"nlhe": Holdem, "draw": Draw}

MOST_KEPT = 256

P = ParamSpec("P")
T = TypeVar("T")
Shape = tuple[tuple[Street, ...], tuple[str, ...], int, int, int, bool]


class Recipe:
    """What a format's name stands for: a row of the catalogue, with `changes`, at any stakes.

    With no name, `changes` are a whole game that the file spells out, stakes and all.
    """

    def __init__(self, name: str, **changes: Any) -> None:
        self.name, self.changes = name, changes
        self.settings = settings = (GAMES[name].settings if name else {}) | changes
        self.streets: tuple[Street, ...] = settings["streets"]
        self.boards: int = settings.get("boards", 1)
        self.opens: str = settings.get("opens", "cards" if self.streets[0].up else "blinds")
        self.first_deal = self.streets[0].hole + self.streets[0].up
        self.board_cards = sum([street.board for street in self.streets])
        self.deals_later = any(street.hole or street.up for street in self.streets[1:])
        self.discards = any(street.draw or street.throw for street in self.streets)

    @property
    def shape(self) -> Shape:
        rankings, use, pack = (self.settings[name] for name in ("rankings", "use", "pack"))
        return self.streets, rankings, use, pack, self.boards, self.opens == "cards"


def by_game(work: Callable[Concatenate[Variant, P], T]) -> Callable[Concatenate[Variant, P], T]:
    """As `lru_cache`. A game is slow to hash and serves many hands, so it is known by its id."""
    kept: dict[object, tuple[Variant, T]] = {}

    def recall(game: Variant, /, *terms: P.args, **named: P.kwargs) -> T:
        key = id(game), terms, *named.items()
        if (known := kept.get(key)) is None:
            if len(kept) >= MOST_KEPT:
                kept.clear()
            known = kept[key] = game, work(game, *terms, **named)
        return known[1]

    return recall


def shape_of(game: Variant) -> Shape:
    """What is dealt and what wins, whatever the stakes and the betting."""
    return game.streets, game.rankings, game.use, game.pack, game.boards, game.opens == "cards"


def settings_of(game: Variant) -> dict[str, Any]:
    return {name: getattr(game, name) for name in ARGUMENTS}


def changed(game: Variant, **settings: Any) -> Variant:
    return Variant(**settings_of(game) | settings)


@lru_cache(maxsize=64)
def spelled_out(text: str) -> Recipe:
    """The game whose `as_dict` is this JSON. TOML has no null, so "no cap" may be left out."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise ValueError("the game is not spelled out as homegame writes one")
    stored: Any = {"cap": None} | data
    return Recipe("", **settings_of(Variant.from_dict(stored)))


@lru_cache(maxsize=256)
def make_game(recipe: Recipe, venue: str, **settings: Any) -> Variant:
    """A game by the venue's house rules, except where `settings` say otherwise."""
    if not recipe.name:
        # Only a player who left the table can have gone against a game that is spelled out.
        forfeits: dict[str, Any] = {"free_fold": True} if settings.get("free_fold") else {}
        return Variant(**recipe.settings | forfeits)
    site = site_of(venue)
    chosen: dict[str, Any] = {"ante": 0} | recipe.changes | site.settings
    if site.open_pair and recipe.opens == "cards" and recipe.settings["rankings"] == ("high",):
        chosen["open_pair"] = True
    chosen |= settings
    kind = CLASSES.get(recipe.name)
    if kind and all(name in kind.ARGUMENTS or value is False for name, value in chosen.items()):
        return kind(**{name: chosen[name] for name in kind.ARGUMENTS if name in chosen})
    return Variant(**recipe.settings | chosen)


@by_game
def unusual_settings(game: Variant, recipe: Recipe, venue: str, straddled: bool) -> dict[str, Any]:
    """The house rules that bear on a hand, and are not the venue's. Copy it to change it."""
    usual = make_game(recipe, venue, min_bet=1)
    idle = {*(() if game.limit else ("cap", "cap_lifted", "open_pair"))}
    if not straddled:
        idle.add("straddle")
    return {
        name: getattr(game, name)
        for name in HOUSE_RULES
        if name not in idle and getattr(game, name) != getattr(usual, name)
    }
