"""The receipt of a hand whose pack names no game. It was hold'em, or five-card draw."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from homegame.deck.notation import card_text
from homegame.table.commands import Card, Cards
from homegame.table.fair.openings import Opened
from homegame.table.fair.pack import PublicPack
from homegame.table.fair.places import Rigged
from homegame.table.settings import MAX_SEATS
from homegame.table.story import Opening

Boards = Annotated[list[Annotated[list[Card], Meta(max_length=5)]], Meta(max_length=2)]


class FirstSeen(Struct):
    name: str
    held: Cards
    discards: Cards
    drew: Annotated[int, Meta(ge=0, le=5)]


class FirstReceipt(Struct, tag_field="format", tag=1):
    hand: int
    hole_cards: Literal[2, 5]
    seats: Annotated[list[FirstSeen], Meta(min_length=2, max_length=MAX_SEATS)]
    boards: Boards
    packs: Annotated[list[PublicPack], Meta(min_length=1, max_length=MAX_SEATS)]
    openings: Annotated[list[Opening], Meta(max_length=100)]


def verify_first(receipt: FirstReceipt) -> None:
    if any(pack.game or pack.curve or "+" in pack.id for pack in receipt.packs):
        raise Rigged("the pack is not one that this format of receipt can have")
    proven = Opened(receipt.hand, 52, receipt.packs, receipt.openings).cards
    players, size = len(receipt.seats), receipt.hole_cards
    for place, card in board_places(players, receipt.boards):
        if proven.get(place) != card:
            raise Rigged(f"{card_text([card])} is not the card that was due on the board")

    first_drawn = players * size + 1  # after a burn
    for seat, seen in enumerate(receipt.seats):
        dealt = [proven.get(at) for at in range(seat, players * size, players)]
        drawn = [proven.get(first_drawn + nth) for nth in range(seen.drew)]
        first_drawn += seen.drew
        for card in seen.held + seen.discards:
            if card not in dealt + drawn:
                raise Rigged(f"{card_text([card])} is not a card that was due to seat {seat + 1}")
        if len(set(seen.held) & set(dealt)) > size - seen.drew:
            raise Rigged(f"seat {seat + 1} kept a card that it had thrown away")


def board_places(players: int, boards: list[list[int]]) -> list[tuple[int, int]]:
    """The place of each board card, with the card. One is burned before each street."""
    places: list[tuple[int, int]] = []
    place = 2 * players
    for run, board in enumerate(boards):
        for start, end in (0, 3), (3, 4), (4, 5):
            street = board[start:end]
            if street and not (run and board[:end] == boards[0][:end]):
                places += enumerate(street, place + 1)
                place += 1 + len(street)
    return places
