"""House rules: how each site plays, and the settings that neither format has a place for."""

import re
from functools import lru_cache
from typing import Any

from homegame.rules import Draw, Holdem, Variant

ONLINE = re.compile(
    r"poker ?stars|full ?tilt|party ?poker|ipoker|ongame|absolute poker|ultimate ?bet|888|winamax"
    r"|gg ?(poker|network)|pokermaster|pokerbros|run it once|betonline|bovada|ignition|unibet"
    r"|americas cardroom|winning poker|coinpoker|poker ?now|(hive|mpl|suprema) ?poker"
    r"|\bonline\b|\.(com|net|eu)\b",
    re.IGNORECASE,
)
AMOUNTS = ("min_bet", "big_bet", "bomb_pot")
SETTINGS = (
    *("bomb_pot", "cap", "cap_lifted", "straddle"),
    *("free_fold", "muck_all_in", "carry", "pass_out"),
)


@lru_cache(maxsize=64)
def is_online(venue: str) -> bool:
    return ONLINE.search(venue) is not None


@lru_cache(maxsize=256)
def make_game(draw: bool, venue: str, **settings: Any) -> Variant:
    """A game by the venue's house rules, except where `settings` say otherwise."""
    rules: dict[str, Any] = {"ante": 0, "straddle": "live"}
    if is_online(venue):
        rules |= {"free_fold": True, "muck_all_in": True, "cap_lifted": "never"}
        rules["cap"] = 3 if "stars" in venue.lower() else None
        if draw:
            rules["carry"] = False
    if not draw and ("carry" in settings or "pass_out" in settings):
        raise ValueError("a pot is carried only in five-card draw")
    if draw and settings.pop("run_it_twice", False):
        raise ValueError("five-card draw has no board to run twice")
    return (Draw if draw else Holdem)(**rules | settings)


def unusual_settings(game: Variant, venue: str, straddled: bool) -> dict[str, Any]:
    """The settings that bear on a hand and that a reader would not assume of the venue."""
    usual = make_game(game.has_draw, venue, min_bet=1)
    idle = (*(() if game.limit else ("cap", "cap_lifted")), *(() if straddled else ("straddle",)))
    return {
        name: getattr(game, name)
        for name in SETTINGS
        if name not in idle and getattr(game, name) != getattr(usual, name)
    }
