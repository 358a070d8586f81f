"""A structure for an evening, from how many are coming and how long they have."""

from bisect import bisect_left
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from itertools import count, islice
from math import log
from typing import Any, NamedTuple

from msgspec import Struct, structs

from homegame.events.settings import MOST_ENTRANTS, MOST_LEVELS, Level, Settings, checked
from homegame.events.tournament.entries import most_entrants
from homegame.events.tournament.length import Estimate, Field, Finish, minutes_until_forced
from homegame.events.tournament.prizes import prizes_of, shares_of
from homegame.table.games import listing, variant_for
from homegame.table.settings import MAX_AMOUNT, MAX_SEATS, Antes
from homegame.table.text import Refused, counted

PLANNED = ("stack", "levels", "level_minutes", "antes", "seats", "late_levels", "add_on_chips")
# What is about to be chosen must not be the reason for a refusal, so these stand in for it.
UNPLANNED = {"stack": 10_000, "levels": (Level(1, 2),), "late_levels": 1, "add_on_chips": 1}
SHORTEST_EVENING, LONGEST_EVENING = 10, 24 * 60

# The big blinds from 100 to 1,000, which repeat tenfold, and how much a director minds each ladder.
LADDERS = {
    (100, 120, 150, 200, 250, 300, 400, 500, 600, 800): 0.3,
    (100, 150, 200, 300, 400, 600, 800): 0.0,
    (100, 200, 300, 500): 3.0,
}
STACKS = (2_500, 4_000, 5_000, 7_500, 10_000, 15_000, 20_000, 25_000, 30_000, 40_000, 50_000)
LEVEL_MINUTES = (3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 18, 20, 25, 30, 35, 40, 45, 50, 60, 75, 90, 120)
LEAST_DEPTH, MOST_DEPTH = 20, 500  # big blinds in a stack that the host has chosen
LEVELS_WITHOUT_ANTES = 2
SPARE_LEVELS = 1
FULL_TABLE = 9
# From an evening of this many minutes: how often there is a break, and for how long.
BREAKS = {300: (90, 10), 105: (60, 5)}
MEAL_FROM, MEAL_MINUTES = 420, 30
MOST_OVERRUN = 2.5  # times the evening, if everyone plays with care
NEAR_ENOUGH = 0.12  # of the evening


class Plan(Struct, frozen=True):
    settings: Settings
    estimate: Estimate
    prizes: list[int]  # if all come, and nobody buys in twice
    percents: list[float]
    warning: str  # why it does not fit the evening, if it does not

    @property
    def keywords(self) -> dict[str, Any]:
        """For `Tournament(**plan.keywords)`."""
        usual, chosen = structs.asdict(Settings(tournament=True)), structs.asdict(self.settings)
        return {name: value for name, value in chosen.items() if value != usual[name]}


class Shape(NamedTuple):
    stack: int
    ladder: tuple[int, ...]
    first: int  # the rung of the first level
    minutes: int


def planned(settings: Settings, entrants: int, minutes: int | None, keep: Collection[str]) -> Plan:
    """Choose whichever of `PLANNED` are not to be kept. With no `minutes`, all are kept."""
    check_wish(entrants, minutes)
    settings = structs.replace(settings, tournament=True)
    if minutes is not None:
        settings = with_structure(settings, entrants, minutes, keep)
    settings = checked(settings)
    estimate = Field(settings, entrants).estimate(settings)
    prizes = prizes_of(settings, entrants, entrants * (settings.buy_in - settings.bounty))
    percents = [share / 100 for share in shares_of(settings, entrants)]
    warnings = too_many(settings, entrants), misfit(estimate, entrants, minutes, keep)
    return Plan(settings, estimate, prizes, percents, " ".join(filter(None, warnings)))


def check_wish(entrants: int, minutes: int | None) -> None:
    if type(entrants) is not int or not 2 <= entrants <= MOST_ENTRANTS:
        raise Refused(f"A tournament is for 2 to {MOST_ENTRANTS:,} players.", "entrants")
    is_an_evening = type(minutes) is int and SHORTEST_EVENING <= minutes <= LONGEST_EVENING
    if minutes is not None and not is_an_evening:
        raise Refused(f"Plan for {SHORTEST_EVENING} minutes to 24 hours.", "minutes")


def with_structure(
    settings: Settings, entrants: int, evening: int, keep: Collection[str]
) -> Settings:
    def choosing(settings: Settings, **choices: Any) -> Settings:
        return structs.replace(settings, **{k: v for k, v in choices.items() if k not in keep})

    if "levels" in keep:
        keep = {*keep, "stack"}
    settings = checked(choosing(settings, **UNPLANNED, seats=MAX_SEATS))
    settings = choosing(settings, seats=usual_seats(settings, entrants))
    if "levels" in keep:
        minutes = settings.levels[0].minutes if settings.levels else settings.level_minutes
        late = late_levels(minutes, evening)
        return choosing(settings, late_levels=late, add_on_chips=settings.stack)
    settings = choosing(settings, antes=usual_payer(settings, entrants))
    field = Field(settings, entrants)
    lengths = (settings.level_minutes,) if "level_minutes" in keep else LEVEL_MINUTES

    def built(shape: Shape) -> Settings:
        return choosing(
            settings,
            stack=shape.stack,
            levels=levels_of(shape.ladder, shape.first, shape.minutes, settings.antes, evening),
            level_minutes=shape.minutes,
            late_levels=late_levels(shape.minutes, evening),
            add_on_chips=shape.stack,
        )

    @cache
    def finish(shape: Shape) -> Finish:
        return field.play(built(shape))

    def careful(shape: Shape) -> int:
        return minutes_until_forced(built(shape), finish(shape).chips)

    def nearest(start: Shape) -> list[Shape]:
        shapes = [start._replace(minutes=minutes) for minutes in lengths]
        del shapes[max(1, bisect_left(shapes, MOST_OVERRUN * evening, key=careful)) :]
        at = bisect_left(shapes, float(evening), key=lambda shape: finish(shape).minutes)
        return shapes[max(0, at - 1) : at + 1]

    starts = openings(settings.stack if "stack" in keep else None)
    shapes = (shape for start in starts for shape in nearest(start))
    best = built(min(shapes, key=lambda s: dislike(s, finish(s).minutes, careful(s), evening)))
    return structs.replace(best, levels=trimmed(best, field))


def usual_seats(settings: Settings, entrants: int) -> int:
    """No more than every game of a mix can serve. Ten sit together sooner than five and five."""
    served = min(listing(name).seats for name in settings.played)
    return min(served, MAX_SEATS if entrants <= MAX_SEATS else FULL_TABLE)


def usual_payer(settings: Settings, entrants: int) -> Antes:
    """Limit games and heads-up matches are played without antes."""
    games = [variant_for(settings, name) for name in settings.played]
    wants_antes = settings.uses("antes") and not any(game.limit for game in games)
    return "big blind" if wants_antes and entrants > 2 else "none"


def late_levels(level_minutes: int, evening: int) -> int:
    """About the first quarter of the evening, and no more than two hours."""
    return max(1, round(min(evening / 4, 120) / level_minutes))


def rungs(ladder: tuple[int, ...]) -> Iterator[int]:
    """Every big blind of a ladder, from 2. Each has a whole half."""
    for power in count():
        scaled = (rung * 10**power for rung in ladder)
        yield from (rung // 100 for rung in scaled if rung % 200 == 0)


def openings(stack: int | None) -> Iterator[Shape]:
    """Each stack and first level that is worth trying."""
    for ladder in LADDERS:
        blinds = list(islice(rungs(ladder), MOST_LEVELS))
        if stack is None:
            yield from (Shape(each, ladder, blinds.index(100), 0) for each in STACKS)
        else:
            fit = [n for n, big in enumerate(blinds) if LEAST_DEPTH <= stack / big <= MOST_DEPTH]
            yield from (Shape(stack, ladder, first, 0) for first in fit or [0])


@lru_cache(maxsize=512)
def levels_of(
    ladder: tuple[int, ...], first: int, minutes: int, payer: Antes, evening: int
) -> tuple[Level, ...]:
    every, rest = next((pair for least, pair in BREAKS.items() if evening >= least), (0, 0))
    between, has_eaten = max(1, round(every / minutes)), evening < MEAL_FROM
    levels, clock = [], 0
    for number, big in enumerate(islice(rungs(ladder), first, first + MOST_LEVELS), 1):
        if big > MAX_AMOUNT:
            break
        clock += minutes
        # Nobody wants a break when the end is in sight.
        pause = rest * (number % between == 0 and not 0 <= evening - clock < every / 3)
        if pause and not has_eaten and clock >= 0.4 * evening:
            pause, has_eaten = MEAL_MINUTES, True
        ante = usual_ante(big, payer) * (number > LEVELS_WITHOUT_ANTES)
        levels.append(Level(big // 2, big, ante, minutes, pause))
        clock += pause
    return tuple(levels)


def usual_ante(big_blind: int, payer: Antes) -> int:
    return {"none": 0, "each": max(1, big_blind // 10), "big blind": big_blind}[payer]


def dislike(shape: Shape, length: float, careful: int, evening: int) -> float:
    """Above all it fits the evening, and a longer one has longer levels and deeper stacks.

    The sooner the blinds force an end, the less the length depends on how people play.
    """
    depth = shape.stack / next(islice(rungs(shape.ladder), shape.first, None))
    scale = evening / 120
    return (
        (log(length / evening) / 0.03) ** 2
        + (log(max(1, careful / evening)) / 0.15) ** 2
        + (log(depth / (125 * scale**0.4)) / 0.3) ** 2
        + (log(shape.minutes / (10 * scale**0.7)) / 0.4) ** 2
        + (shape.minutes % 5 > 0) * 0.5
        + LADDERS[shape.ladder]
    )


def trimmed(settings: Settings, field: Field) -> tuple[Level, ...]:
    """As many levels as the slowest night would reach, and one more."""
    longest, clock, kept = field.estimate(settings).careful, 0, 0
    while clock < longest and kept < len(settings.levels):
        clock += settings.levels[kept].minutes + settings.levels[kept].break_minutes
        kept += 1
    *levels, last = settings.levels[: kept + SPARE_LEVELS]
    return (*levels, structs.replace(last, break_minutes=0))


def too_many(settings: Settings, entrants: int) -> str:
    if entrants <= (most := most_entrants(settings)):
        return ""
    why = "With two seats at a table, only" if most < settings.most_entrants else "Only"
    return f"{why} {most:,} of the {entrants:,} can enter."


def misfit(estimate: Estimate, entrants: int, evening: int | None, keep: Collection[str]) -> str:
    if evening is None or abs(estimate.minutes - evening) <= max(5, NEAR_ENOUGH * evening):
        return ""
    wish, players = in_words(evening), counted(entrants, "player")
    is_long = estimate.minutes > evening
    if "levels" in keep:
        return f"These levels are likely to take {'more' if is_long else 'less'} than {wish}."
    verb, best = ("finish in", "fastest") if is_long else ("last", "slowest")
    limit = " for your choices" * ("stack" in keep or "level_minutes" in keep)
    return f"{players} are unlikely to {verb} {wish}. This is the {best} sound structure{limit}."


def in_words(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    parts = counted(hours, "hour") * bool(hours), counted(rest, "minute") * bool(rest)
    return " ".join(filter(None, parts))
