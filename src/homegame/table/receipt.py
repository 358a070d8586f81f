"""One person's proof of one deal, and the check of it that `homegame verify` makes."""

from hashlib import sha256
from typing import Annotated, Literal

from msgspec import Meta, Struct

from homegame.deck.notation import card_text
from homegame.rules import Event
from homegame.table.commands import Card, Cards
from homegame.table.fair import (
    DIGEST,
    SALT,
    PublicPack,
    board_places,
    commitment,
    dealing_order,
    seat_places,
)
from homegame.table.settings import MAX_SEATS
from homegame.table.showing import boards_of
from homegame.table.story import Opening, Story


class Seen(Struct):
    """What the receipt's owner saw of one seat."""

    name: str
    held: Cards
    discards: Cards
    drew: Annotated[int, Meta(ge=0, le=5)]


class Receipt(Struct):
    format: Literal[1]
    hand: int
    hole_cards: Literal[2, 5]
    seats: Annotated[list[Seen], Meta(min_length=2, max_length=MAX_SEATS)]
    boards: Annotated[list[Annotated[list[Card], Meta(max_length=5)]], Meta(max_length=2)]
    packs: Annotated[list[PublicPack], Meta(min_length=1, max_length=MAX_SEATS)]
    openings: Annotated[list[Opening], Meta(max_length=100)]


class Rigged(Exception):
    """The deal is not the one that was committed to."""


def make_receipt(story: Story, packs: list[PublicPack]) -> Receipt:
    seats = [Seen(dealt.name, (), (), 0) for dealt in story.deal.players]
    for kind, seat, amount, cards, *_ in story.play.events:
        if seat is not None and kind == "discard":
            seats[seat].drew = amount
        elif seat is not None and kind == "show":
            seats[seat].held = tuple({*seats[seat].held, *cards})
    openings = set(story.play.openings)
    for holding in story.holdings:
        seats[holding.seat].held = tuple(holding.hole)
        seats[holding.seat].discards = tuple(holding.discards)
        openings.update(holding.openings)

    told = zip(story.play.events, story.play.tallies, strict=True)
    boards = boards_of([Event(*row, tally[0]) for row, tally in told])
    boards[0] += story.play.result.rabbit if story.play.result else []
    in_order = sorted(openings, key=lambda opening: opening.place)
    hole_cards: Literal[2, 5] = 5 if story.deal.form.hole_cards == 5 else 2
    return Receipt(1, story.deal.number, hole_cards, seats, boards, packs, in_order)


def verify(receipt: Receipt) -> None:
    """Raise `Rigged` unless every card seen was committed to, and dealt where the seeds put it.

    No hash covers the hand's number or any name, so those can only be held against each other.
    """
    proven = proven_places(receipt)
    players = len(receipt.seats)
    for place, card in board_places(players, receipt.boards):
        if proven.get(place) != card:
            raise Rigged(f"{card_text([card])} is not the card that was due on the board")

    drawn = [seen.drew for seen in receipt.seats]
    for seat, seen in enumerate(receipt.seats):
        due = [proven.get(at) for at in seat_places(players, receipt.hole_cards, drawn, seat)]
        for card in seen.held + seen.discards:
            if card not in due:
                raise Rigged(f"{card_text([card])} is not a card that was due to seat {seat + 1}")
        if len(set(seen.held) & set(due[: receipt.hole_cards])) > receipt.hole_cards - seen.drew:
            raise Rigged(f"seat {seat + 1} kept a card that it had thrown away")


def proven_places(receipt: Receipt) -> dict[int, int]:
    committed: list[tuple[int, bytes]] = []
    for nth, pack in enumerate(receipt.packs):
        size, odd = divmod(len(pack.commitments), DIGEST)
        if odd or size > 52 or (nth == 0 and size < 52):
            raise Rigged("the pack does not have 52 cards")
        if pack.id != (f"{receipt.hand}.{nth}" if nth else str(receipt.hand)):
            raise Rigged(f"the pack is not that of hand {receipt.hand}")
        promisers = [part.player for part in pack.contributions or []]
        if len(promisers) > MAX_SEATS or len(set(promisers)) < len(promisers):
            raise Rigged("the shuffle has more promises than one for each seat")
        for part in pack.contributions or []:
            if part.seed is not None and sha256(part.seed).digest() != part.promise:
                raise Rigged(f"the seed of {part.name!r} is not the one that was promised")
        for index in dealing_order(pack):
            committed.append((nth, pack.commitments[index * DIGEST : (index + 1) * DIGEST]))

    proven: dict[int, int] = {}
    places_of_cards: dict[tuple[int, int], int] = {}
    for opening in receipt.openings:
        place, card = opening.place, opening.card
        if not (0 <= place < len(committed) and 0 <= card < 52 and len(opening.salt) == SALT):
            raise Rigged("a card was dealt from outside the pack")
        nth, digest = committed[place]
        if commitment(opening.salt, card) != digest:
            raise Rigged(f"{card_text([card])} is not the card that was committed to")
        if places_of_cards.setdefault((nth, card), place) != place:
            raise Rigged(f"the pack holds {card_text([card])} twice")
        proven[place] = card
    return proven
