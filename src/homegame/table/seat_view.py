"""A bot's `View`, rebuilt through the rules engine from what its seat was sent."""

from collections.abc import Iterator
from itertools import islice

from homegame.rules import View
from homegame.table.story import Deal, EventRow, Holding


def view_of(deal: Deal, events: list[EventRow], own: Holding) -> View:
    hand, dealt, discards = deal.begin(None), iter(own.dealt), iter(own.discards)

    def cards_of(seat: int, mine: Iterator[int], count: int) -> list[int | None]:
        return list(islice(mine, count)) if seat == own.seat else [None] * count

    def give(seat: int, face_up: tuple[int, ...] = ()) -> None:
        cards = cards_of(seat, dealt, hand.cards_due[seat])
        hand.deal_hole(seat, [*cards[: len(cards) - len(face_up)], *face_up])

    for seat in range(0 if hand.game.streets[0].up else hand.players):
        give(seat)
    for kind, actor, amount, cards, *_ in events:
        if actor is None:
            hand.deal_board(cards)
        elif kind == "deal":
            give(actor, cards)
        elif kind == "fold":
            hand.forfeit()
        elif kind in ("check", "call", "bring-in"):
            hand.check_or_call()
        elif kind in ("bet", "raise"):
            hand.raise_to(amount)
        elif kind == "run":
            hand.run_it(amount)
        elif kind == "show":
            hand.show(actor, cards)
        elif kind in ("discard", "throw"):
            hand.discard(cards_of(actor, discards, amount))
            if kind == "discard" and amount:
                give(actor)
    return hand.view(own.seat)
