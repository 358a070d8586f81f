"""Which of a record's cards went with each deal and discard, as far as the record knows."""

from homegame.history.record import Record
from homegame.rules import Event

Pile = list[int | None]


class KnownCards:
    """Give it a record's deals and discards in order. `held` follows each seat's hand."""

    def __init__(self, record: Record) -> None:
        seats = range(len(record.stacks))
        self.streets = record.game.streets
        self.held: list[Pile] = [[] for _ in seats]
        self.to_deal = [list(cards) for cards in record.dealt or record.holes or self.held]
        self.to_throw = [list(cards) for cards in record.discards or self.held]
        turns: dict[int, list[Event]] = {}
        for event in record.events:
            if event.kind in ("discard", "throw") and event.amount:
                turns.setdefault(event.seat or 0, []).append(event)
        for seat, events in turns.items():
            self.account_for(seat, events, in_order=bool(record.dealt))

    def account_for(self, seat: int, turns: list[Event], in_order: bool) -> None:
        cards, thrown = self.to_deal[seat], self.to_throw[seat]
        complete = len(thrown) == sum([turn.amount for turn in turns]) and set(thrown) != {None}
        if not complete or (len(turns) > 1 and not in_order):
            # Cards seen at the showdown do not tell which of them were drawn.
            cards.clear()
            thrown.clear()
        elif not in_order:
            # These are the cards at the end, with the drawn ones last.
            kept = len(cards) - len(thrown) * (turns[0].kind == "discard")
            cards[kept:kept] = thrown

    def take(self, seat: int, count: int) -> Pile:
        cards = first_of(self.to_deal[seat], count)
        self.held[seat] += cards
        return cards

    def deal(self, event: Event) -> Pile:
        """A seat's new cards on a street, those face down first."""
        street, seat = self.streets[event.street], event.seat or 0
        cards = first_of(self.to_deal[seat], street.hole + street.up)
        public = event.cards or (None,) * street.up
        cards[len(cards) - len(public) :] = public
        self.held[seat] += cards
        return cards

    def discard(self, event: Event) -> tuple[Pile, Pile]:
        """The cards that a seat gave up, and those that it got for them."""
        seat = event.seat or 0
        thrown, held = first_of(self.to_throw[seat], event.amount), self.held[seat]
        for card in thrown:
            if held:
                held.remove(card if card in held else None if None in held else held[-1])
        return thrown, self.take(seat, event.amount if event.kind == "discard" else 0)


def first_of(pile: Pile, count: int) -> Pile:
    """Take cards from the top of a pile. Those that it lacks are unknown."""
    cards = pile[:count]
    del pile[:count]
    return cards + [None] * (count - len(cards))
