"""All that the host chooses: the tables' rules, what it costs, and a tournament's structure."""

from typing import Annotated

from msgspec import Meta, Struct, structs

from homegame.table.settings import (
    TableSettings,
    check_amount,
    check_counts,
    check_stakes,
    checked_rules,
)
from homegame.table.text import Refused, one_line

MOST_ENTRANTS = 1000
MOST_LEVELS = 60
MOST_PRIZES = 200
MOST_CHIPS = 10**6  # in a starting stack or an add-on
MOST_MINUTES = 120


class Level(Struct, frozen=True, forbid_unknown_fields=True):
    small_blind: int
    big_blind: int
    ante: int = 0
    minutes: int = 10
    break_minutes: int = 0  # after it


class Settings(TableSettings, frozen=True):
    """docs/rules.md and docs/tournaments.md explain each."""

    title: str = ""
    buy_in: int = 2000
    max_buy_in: int = 0
    approval: bool = False

    tournament: bool = False
    stack: int = 10_000
    levels: Annotated[tuple[Level, ...], Meta(max_length=MOST_LEVELS)] = ()
    level_minutes: int = 10  # without `levels`
    prizes: Annotated[tuple[float, ...], Meta(max_length=MOST_PRIZES)] = ()  # in percent
    paid_places: int = 0  # without `prizes`
    most_entrants: int = MOST_ENTRANTS
    starts_at: float = 0  # seconds since 1970
    late_levels: int = 0
    re_entries: int = 0
    rebuy_levels: int = 0
    add_on: int = 0  # its price
    add_on_chips: int = 10_000
    bounty: int = 0  # out of the buy-in

    @property
    def chip_currency(self) -> str:
        """A tournament's buy-in and prizes may be money, but its chips never are."""
        return "" if self.tournament else self.currency


COUNTS = {
    "stack": (1, MOST_CHIPS),
    "level_minutes": (1, MOST_MINUTES),
    "paid_places": (0, MOST_PRIZES),
    "most_entrants": (2, MOST_ENTRANTS),
    "late_levels": (0, MOST_LEVELS),
    "re_entries": (0, 100),
    "rebuy_levels": (0, MOST_LEVELS),
    "add_on_chips": (1, MOST_CHIPS),
}
# They would move chips in ways that a tournament does not allow.
NO_SIDE_GAMES = {
    "straddles": 0,
    "red_black": 0,
    "seven_deuce": 0,
    "bomb_every": 0,
    "run_it_twice": False,
}
LAST_START = 2**33  # the year 2242


def checked(settings: Settings) -> Settings:
    """The settings as the event will play them, or a refusal that names the field."""
    if settings.tournament:
        settings = structs.replace(settings, **NO_SIDE_GAMES)
    settings = checked_rules(settings)
    check_counts(settings, COUNTS)
    for field in "buy_in", "max_buy_in", "add_on", "bounty":
        check_amount(getattr(settings, field), int(field == "buy_in"), settings.currency, field)
    if settings.tournament:
        check_structure(settings)
    else:
        check_stakes(settings, settings.buy_in)
        if 0 < settings.max_buy_in < settings.buy_in:
            raise Refused("This cannot be less than the usual buy-in.", "max_buy_in")
    return structs.replace(settings, title=one_line(settings.title, "title", 40))


def check_structure(settings: Settings) -> None:
    for number, level in enumerate(settings.levels, 1):
        try:
            check_level(level, settings.levels[max(0, number - 2)])
        except Refused as refused:
            raise Refused(f"Level {number}: {refused.reason}", f"levels.{number}") from None
    if settings.stack < (settings.levels[0].big_blind if settings.levels else 100):
        raise Refused("The stack must cover the first big blind.", "stack")
    if settings.bounty >= settings.buy_in:
        raise Refused("The bounty comes out of the buy-in, so it must be less.", "bounty")
    if settings.re_entries and not settings.late_levels:
        raise Refused("Re-entry lasts as long as late entry, so allow that too.", "re_entries")
    if not 0 <= settings.starts_at < LAST_START:
        raise Refused("That is no time to start at.", "starts_at")

    prizes = list(settings.prizes)
    if not all(0.01 <= prize <= 100 for prize in prizes):
        raise Refused("Each prize is from 0.01% to 100%.", "prizes")
    if prizes and (total := sum(round(prize * 100) for prize in prizes)) != 10_000:
        raise Refused(f"The prizes add up to {total / 100:g}%, not 100%.", "prizes")
    if prizes != sorted(prizes, reverse=True):
        raise Refused("No place can pay more than the one above it.", "prizes")


def check_level(level: Level, before: Level) -> None:
    for amount, least in (level.small_blind, 1), (level.big_blind, 2), (level.ante, 0):
        check_amount(amount, least, "", "levels")
    if level.small_blind > level.big_blind:
        raise Refused("The small blind cannot be more than the big blind.")
    if level.big_blind < before.big_blind:
        raise Refused("The big blind cannot go down.")
    if not (1 <= level.minutes <= MOST_MINUTES and 0 <= level.break_minutes <= MOST_MINUTES):
        raise Refused(f"A level lasts 1 to {MOST_MINUTES} minutes, and a break no longer.")
