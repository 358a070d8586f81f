"""Which of a record's cards went with each deal and discard, as far as the record knows."""

from homegame.history.games import by_game
from homegame.history.record import Record
from homegame.rules import Event, Variant

Pile = list[int | None]


@by_game
def has_discards(game: Variant) -> bool:
    return any(street.draw or street.throw for street in game.streets)


class KnownCards:
    """Give it a record's deals and discards in order. `held` follows each seat's hand."""

    def __init__(self, record: Record) -> None:
        self.streets = record.game.streets
        self.held: list[Pile] = [[] for _ in record.stacks]
        self.to_deal = list(map(list, record.dealt or record.holes or self.held))
        self.to_throw: list[Pile] = []
        if has_discards(record.game):
            self.follow_discards(record)

    def follow_discards(self, record: Record) -> None:
        self.to_throw = list(map(list, record.discards or self.held))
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
    return cards if len(cards) == count else cards + [None] * (count - len(cards))
