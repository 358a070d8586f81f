"""A tournament's structure and its length, asked for as a `Tournament` is."""

from typing import Any

from homegame.events.library.arguments import settings_of
from homegame.events.tournament.length import Estimate
from homegame.events.tournament.planning import PLANNED, UNPLANNED, Plan, planned
from homegame.table.text import Refused


def plan_tournament(
    entrants: int, minutes: int, game: str | list[str] = "nlhe", **settings: Any
) -> Plan:
    """A structure that is likely to take `minutes`. It is planned around the `settings` given."""
    if "blinds" in settings:
        raise Refused("The blinds are planned. Give a stack, or all the levels.", "blinds")
    return planned(settings_of(game, UNPLANNED | settings, True), entrants, minutes, settings)


def estimate_length(entrants: int, game: str | list[str] = "nlhe", **settings: Any) -> Estimate:
    """How long `Tournament(game, **settings)` would take people."""
    return planned(settings_of(game, settings, True), entrants, None, PLANNED).estimate
