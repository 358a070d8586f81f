"""A line for each hand in a list of them. This runs in a worker process."""

from msgspec import Struct
from msgspec.json import encode

from homegame.history import Record
from homegame.table.old_hands import decode_hand
from homegame.table.past import Reader
from homegame.table.story import Story, Unit


class Summary(Struct):
    number: int
    game: str
    unit: Unit
    pot: int
    outcome: str  # who won, or why nobody did
    hand: str  # what took the main pot, if it was shown
    cards: list[int]  # the reader's
    net: int | None  # the reader's gain, if he was dealt in


def summary_of(story: Story, record: Record) -> Summary:
    deal, awards, result = story.deal, story.play.awards, story.play.result
    seats = dict.fromkeys(winner.seat for award in awards for winner in award.winners)
    outcome = "Won by " + ", ".join(deal.players[seat].name for seat in seats)
    if not awards:
        outcome = "Unfinished" if not result else "Void" if result.void else "Carried over"
    return Summary(
        number=deal.number,
        game=deal.form.title,
        unit=deal.form.unit,
        pot=deal.carried + sum(record.paid),
        outcome=outcome,
        hand=awards[0].hand if awards else "",
        cards=next((own.hole for own in story.holdings if own.seat == story.seat), []),
        net=None if story.seat is None or not result else record.results[story.seat],
    )


def summarise(stored: list[bytes], reader: Reader) -> bytes:
    """As JSON, newest first."""
    hands = map(decode_hand, reversed(stored))
    return encode([summary_of(hand.seen_by(reader), hand.record) for hand in hands])
