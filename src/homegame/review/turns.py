"""Each turn of a hand as one seat saw it then. Nothing that happened later is in a turn."""

from dataclasses import dataclass
from itertools import takewhile

from msgspec.structs import replace

from homegame.history import Record
from homegame.history.actions import DISCARD, actions_of
from homegame.history.known_cards import KnownCards
from homegame.history.playback import BrokenRule, Playback
from homegame.history.shown import face_up
from homegame.rules import Event, Move, View

RAISES = ("bet", "raise")
BETTING = ("fold", "check", "call", "bring-in", *RAISES)
DISCARDS = ("discard", "throw")


@dataclass(frozen=True, slots=True)
class Turn:
    index: int  # in the record's log
    event: Event
    view: View  # the reviewed seat's, just before the event, whoever acts
    thrown: tuple[int | None, ...] = ()

    @property
    def seat(self) -> int:
        return self.event.seat or 0

    @property
    def move(self) -> Move:
        """A raise counts only as far as someone can match it."""
        kind = self.event.kind
        if kind in RAISES:
            return Move("raise", min(self.event.amount, most_at_stake(self.view)))
        return Move("fold" if kind == "fold" else "call")

    @property
    def knows_cards(self) -> bool:
        return None not in (*self.view.hole, *self.view.discards, *self.thrown)


def most_at_stake(view: View) -> int:
    """The total for the round that leaves the actor, or everyone else, nothing to bet."""
    stacks, bets = view.stacks, view.bets
    has = {seat: stacks[seat] + bets[seat] for seat in view.in_hand}
    return min(has.pop(view.actor or 0), max(has.values(), default=1))


def round_so_far(view: View) -> list[Event]:
    """This round's checks, calls, bets, raises and folds."""
    return [event for event in view.log if event.street == view.street and event.kind in BETTING]


def turns_of(record: Record, seat: int) -> list[Turn]:
    """Everyone's turns, up to the last one of `seat`."""
    record = as_known_to(record, seat)
    actions, known, turns = actions_of(record), KnownCards(record), []
    places = (at for at, action in enumerate(actions) if action[0] <= DISCARD)
    log = [pair for pair in enumerate(record.log) if pair[1].kind in (*BETTING, *DISCARDS)]
    last = max((index for index, event in log if event.seat == seat), default=-1)
    for (index, event), at in zip(takewhile(lambda e: e[0] <= last, log), places, strict=False):
        try:
            hand = Playback(record, actions[:at]).run()
        except BrokenRule as refusal:
            raise ValueError(f"this hand breaks the rules: {refusal.cause}") from None
        if hand.actor != event.seat:
            hand.overrule(event.seat or 0)
        thrown = known.discard(event)[0] if event.kind in DISCARDS else []
        turns.append(Turn(index, event, hand.view(seat), tuple(thrown * (event.seat == seat))))
    return turns


def as_known_to(record: Record, seat: int) -> Record:
    """With no cards but the seat's own. A hand that it showed is the one that it was dealt."""
    record = record.seen_by(seat)
    later = record.game.streets[1:]
    changes = record.game.streets[0].throw or any(
        s.hole or s.up or s.draw or s.throw for s in later
    )
    if changes or None not in record.hole(seat):
        return record
    shown = face_up(len(record.stacks), record.log)[seat]
    if len(shown) < record.game.hole_cards:
        return record
    holes = [shown if each == seat else [] for each in range(len(record.stacks))]
    return replace(record, holes=holes, dealt=holes)
