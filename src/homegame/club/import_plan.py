"""What a set of PokerNow nights would add to a club. This needs no store, and runs in a worker."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.json import decode, encode

from homegame.club import same_night
from homegame.club.nicknames import Nicknamed, players_of
from homegame.history.formats.pokernow.night import PlayedNight
from homegame.table.text import Refused

MOST_NIGHTS = 1000
SAME_DAY = 36 * 3600  # a night that was typed in has only its date

# "fuller" replaces nights that were imported before. The last two are left as they are.
Status = Literal["new", "fuller", "there", "unusable"]
Worth = Literal["chip", "cent", "whole"]


class Import(Struct, forbid_unknown_fields=True):
    """Nights as the room read them, and the organiser's choices, which a preview does without."""

    nights: Annotated[list[PlayedNight], Meta(max_length=MOST_NIGHTS)]
    names: dict[str, str] = {}  # the member that an id is, if not the one that the preview gave
    left_out: list[str] = []  # the keys of new nights
    currency: str = ""
    # What 1 is worth in a ledger that came without its log, and in a log without decimals.
    ledgers: Worth = "chip"
    chips: Worth = "chip"
    paid_up_to: float | None = None  # when the last night that is already paid started


class Kept(Struct):
    """A night that the club has."""

    id: str
    started: float
    currency: str
    scale: int
    is_paid: bool
    is_corrected: bool
    source: bytes | None  # its `PlayedNight`, if it was imported
    nets: list[int]


class Planned(Struct):
    key: str
    started: float
    standing: Status
    note: str
    hands: int  # 0 from a ledger
    in_cents: bool | None
    nets: dict[str, int]  # by id, in the site's unit
    # Those of a night that the club has, which the choices do not change.
    currency: str | None = None
    scale: int = 1
    is_like_a_tournament: bool = False


class Preview(Struct):
    nights: list[Planned]  # oldest first
    players: list[Nicknamed]  # of the nights that would be added


class Plan(Struct):
    preview: Preview
    sources: dict[str, bytes]  # these two are by key
    replaced: dict[str, list[Kept]]
    choices: Import


def make_plan(body: bytes, kept: list[Kept], known: dict[str, str]) -> Plan:
    asked = decode(body, type=Import)
    imported = [each for each in kept if each.source]
    typed = [each for each in kept if not each.source]
    nights = [decode(each.source or b"", type=PlayedNight) for each in imported] + asked.nights
    asked.nights = []
    plan, adding = Plan(Preview([], []), {}, {}, asked), []
    for game in same_night.by_game(nights):
        if game[-1] < len(imported):
            continue
        try:
            accounts = same_night.fullest([nights[nth] for nth in game])
        except ValueError:
            raise Refused(f"Add at most {MOST_NIGHTS:,} nights at a time.") from None
        before = [(imported[nth], nights[nth]) for nth in game if nth < len(imported)]
        for best in accounts:
            copies = [pair for pair in before if len(accounts) == 1 or overlap(pair[1], best.night)]
            split = any(
                overlap(old, b.night) for _, old in copies for b in accounts if b is not best
            )
            planned = plan_night(best, copies, split, typed)
            planned.key = f"{planned.started:.3f} {min(planned.nets, default='')}"
            plan.preview.nights.append(planned)
            if planned.standing in ("new", "fuller"):
                adding.append(best.night)
                plan.sources[planned.key] = encode(best.night)
                plan.replaced[planned.key] = [each for each, _ in copies]
    plan.preview.nights.sort(key=lambda night: night.started)
    plan.preview.players = players_of(adding, known)
    return plan


def overlap(one: PlayedNight, other: PlayedNight) -> bool:
    """A ledger with someone still seated may have any later hand of its game."""
    ends = [float("inf") if night.is_open else night.ended for night in (one, other)]
    return max(one.started, other.started) <= min(ends) + same_night.SAME_MOMENT


def plan_night(
    best: same_night.Best, copies: list[tuple[Kept, PlayedNight]], split: bool, typed: list[Kept]
) -> Planned:
    """`split` is whether one of the `copies` also holds another night."""
    night, amounts = best.night, same_night.amounts(best.night.nets.values())
    planned = Planned(
        "", night.started, "new", best.note, len(night.hands), night.in_cents, night.nets
    )
    if copies:
        kept, old = copies[0]
        planned.currency, planned.scale, planned.standing = kept.currency, kept.scale, "fuller"
        if len(copies) == 1 and not split and same_night.amounts(old.nets.values()) == amounts:
            planned.standing = "there"
        elif any(each.is_corrected for each, _ in copies):
            planned.standing = "there"
            planned.note = "The club's copy was corrected, and stays. Delete it to use this one."
    elif amounts and any(is_typed_copy(each, night.started, amounts) for each in typed):
        planned.standing, planned.note = "there", "A night with these results was typed in."
    if planned.standing != "there" and (problem := why_unusable(night)):
        planned.standing, planned.note = "unusable", problem
    planned.is_like_a_tournament = is_like_a_tournament(amounts)
    return planned


def is_like_a_tournament(amounts: list[int]) -> bool:
    """The site does not mark one at a single table. One player wins, and others lose equal stacks.

    Not all do: some rebuy, and some are taken off the table with their chips.
    """
    losses = [amount for amount in amounts if amount < 0]
    return len(set(losses)) < len(losses) == len(amounts) - 1


def is_typed_copy(kept: Kept, started: float, amounts: list[int]) -> bool:
    return abs(kept.started - started) < SAME_DAY and same_night.amounts(kept.nets) in (
        amounts,
        [100 * amount for amount in amounts],
    )


def why_unusable(night: PlayedNight) -> str:
    if len(night.nets) < 2:
        return "Only one player sat down."
    if same_night.adds_up(night):
        return ""
    if night.hands:
        return "The site took a fee from the pots, so the results do not add up to nothing."
    return "The ledger does not add up to nothing. Add the log, or a ledger saved between hands."
