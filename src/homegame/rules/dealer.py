"""The hidden cards: the pack, and the dealing of it to the players and the boards.

A set of cards is an int with a bit for each.
"""

from __future__ import annotations

from itertools import islice

import cython

from homegame.deck.notation import card_number, card_text, parse_cards
from homegame.rules.errors import IllegalAction

if not cython.compiled:
    from collections.abc import Iterable
    from typing import Any

    from homegame.deck.capacities import FULL_PACK, MOST_THROWN
    from homegame.deck.frozen import as_int, natural
    from homegame.rules.log import note_cards
    from homegame.rules.public import Public
    from homegame.rules.records import BOARD, DEAL
    from homegame.rules.shuffle import shuffle
    from homegame.rules.state import NOBODY, UNKNOWN, copy_cards, count_of
    from homegame.rules.street import Steps

    Cards = str | Iterable[int | str | None]
    PyLong_AsUnsignedLongLongMask: Any = int

ONE = 1
NEW_PACK = list(range(FULL_PACK))


class Dealer(Public):
    manual: bool  # the caller names the cards and shows the hands, as a history does
    seeded: bool
    rng: int
    pack: list[int]
    held: list[list[int]]  # by seat, in the order that it got them
    thrown: list[int]  # see `thrown_by`
    scores: list[list[list[int]]]  # see showdown.py
    named: int  # the cards that a manual hand has been told of


def copy_secrets(to: Dealer, dealer: Dealer) -> None:
    to.manual, to.seeded, to.named = dealer.manual, dealer.seeded, dealer.named
    to.rng = dealer.rng
    to.pack = dealer.pack
    to.held = dealer.held
    to.thrown = dealer.thrown
    to.scores = dealer.scores


def thrown_by(dealer: Dealer, seat: int) -> Any:
    """A seat's discards, as `discards_of` reads them."""
    return cython.address(dealer.thrown[seat * MOST_THROWN])


def gathered(cards: Cards) -> Cards:
    """Run a caller's code before the hand is looked at, since it could act on the hand."""
    if isinstance(cards, str) or ((type(cards) is list or type(cards) is tuple) and plain(cards)):
        return cards
    found = []
    for item in islice(cards, FULL_PACK + 1):
        number = None if item is None or isinstance(item, str) else as_int(item)
        found.append(item if number is None else number)
    return found


def plain(cards: Any) -> bool:
    for card in cards:  # noqa: SIM110 (a generator would cost more than the discard)
        if type(card) is not int and card is not None:
            return False
    return True


def read_cards(
    dealer: Dealer, cards: Cards, into: list[int], most: int, unknown_allowed: bool
) -> int:
    """Check a caller's `gathered` cards into an array, and return how many there are."""
    count, given = 0, 0
    item: Any
    for item in parse_cards(cards) if isinstance(cards, str) else cards:
        if count == most:
            raise IllegalAction(f"that is more than {most} cards")
        if isinstance(item, str):
            item = None if item == "??" else card_number(item)
        if item is None and unknown_allowed:
            card = UNKNOWN
        elif type(item) is int and 0 <= (number := natural(item)) < FULL_PACK:
            card = number
            if card < FULL_PACK - dealer.game.pack:
                raise IllegalAction(f"{card_text([card])} is not in this game's pack")
            if given >> card & 1:
                raise IllegalAction(f"{card_text([card])} is there twice")
            given |= ONE << card
        else:
            raise IllegalAction(f"{item!r} is not a card")
        into[count] = card
        count += 1
    return count


def card_set(cards: Any, count: int) -> int:
    bits = 0
    for index in range(count):
        bits |= ONE << cards[index]
    return bits & ~(ONE << UNKNOWN)


def whole_pack(dealer: Dealer) -> int:
    """A short pack lacks the lowest ranks."""
    return (ONE << FULL_PACK) - (ONE << FULL_PACK - dealer.game.pack)


def lay_out(cards: int, into: list[int], first: int) -> int:
    count = 0
    for card in range(FULL_PACK):
        if cards >> card & 1:
            into[first + count] = card
            count += 1
    return count


def take_seed(dealer: Dealer, seed: Any) -> None:
    if seed is not None:
        number = as_int(seed)
        if number is None:
            raise ValueError(f"a seed is a whole number, not {seed!r}")
        dealer.seeded, dealer.rng = True, PyLong_AsUnsignedLongLongMask(number)


def prepare_pack(dealer: Dealer, deck: Cards | None) -> None:
    """Put `deck` on top, and shuffle as much of the rest as this game can reach."""
    stacked = 0
    if deck is None and dealer.bottom == FULL_PACK:
        dealer.pack = NEW_PACK
    else:
        if deck is not None:
            stacked = read_cards(dealer, gathered(deck), dealer.pack, FULL_PACK, False)
        lay_out(whole_pack(dealer) & ~card_set(dealer.pack, stacked), dealer.pack, stacked)
    wanted = dealer.game.reach[dealer.players]
    shuffle(dealer.pack, stacked, wanted, dealer.bottom, dealer.seeded, cython.address(dealer.rng))


def burn(dealer: Dealer, wanted: int) -> None:
    """A card is burned if the pack can spare it."""
    dealer.top += dealer.bottom - dealer.top > wanted


def deal_round(dealer: Dealer, street: Steps) -> None:
    """One card at a time, from the button's left. A manual hand only notes what is owed."""
    seats, each = dealer.live & ~dealer.mucked, street.hole + street.up
    count = count_of(seats)
    dealer.sharing = each * count > dealer.bottom - dealer.top
    if dealer.street and not dealer.sharing:
        burn(dealer, each * count)
    place = dealer.top
    for seat in range(dealer.players):
        if not seats >> seat & 1:
            continue
        if dealer.manual:
            dealer.owed[seat] = each
        elif not dealer.sharing:
            for nth in range(each):
                dealer.held[seat][dealer.held_size[seat] + nth] = dealer.pack[place + nth * count]
            dealer.held_size[seat] += each
            place += 1
            if dealer.street or street.up:
                announce_deal(dealer, seat, street)
    dealer.top += 0 if dealer.sharing else each * count


def announce_deal(dealer: Dealer, seat: int, street: Steps) -> None:
    """Turn up those of a seat's new cards that the street shows, or all if its hand is up."""
    size, hidden = dealer.held_size[seat], street.hole
    first = size - street.hole - street.up
    if dealer.declared >> seat & 1:
        hidden = 0
        for index in range(first, size):
            if dealer.held[seat][index] == UNKNOWN:
                hidden = street.hole
                dealer.declared &= ~(1 << seat)
    for index in range(first + hidden, size):
        dealer.face_up[seat][dealer.face_up_size[seat]] = dealer.held[seat][index]
        dealer.face_up_size[seat] += 1
    # Everyone starts with the first street's hole cards, so they are no news.
    shown = cython.address(dealer.held[seat][first + hidden])
    note_cards(dealer, DEAL, seat, shown, size - first - hidden, hidden if dealer.street else 0)


def announce_given(dealer: Dealer, seat: int, street: Steps) -> None:
    """A history may not know a card that was dealt face up. Then the street's cards stay hidden."""
    size = dealer.held_size[seat]
    for index in range(size - street.up, size):
        if dealer.held[seat][index] == UNKNOWN:
            dealer.declared &= ~(1 << seat)
            hidden = street.up + street.hole * (dealer.street > 0)
            note_cards(dealer, DEAL, seat, dealer.held[seat], 0, hidden)
            return
    if dealer.street or street.up:
        announce_deal(dealer, seat, street)


def board_to_deal(dealer: Dealer) -> int:
    """The first board that lacks this street's cards, or NOBODY."""
    for run in range(dealer.run, dealer.run + dealer.game.boards):
        if board_shortfall(dealer, run):
            return run
    return NOBODY


def board_shortfall(dealer: Dealer, run: int) -> int:
    return dealer.game.board_size[dealer.street] + dealer.sharing - dealer.community_size[run]


def turn_board(dealer: Dealer, run: int, cards: Any) -> None:
    """Burn a card, and deal the board `cards`: in a hand with a pack, its next ones."""
    first, count = dealer.community_size[run], board_shortfall(dealer, run)
    burn(dealer, count)
    for index in range(count):
        card = cards[index] if dealer.manual else dealer.pack[dealer.top + index]
        dealer.community[run][first + index] = card
    dealer.top += count
    dealer.community_size[run] += count
    note_cards(dealer, BOARD, run, cython.address(dealer.community[run][first]), count, 0)


def rest_of_board(dealer: Dealer, run: int) -> list[int]:
    """The cards that this board would have got, had those who are left stood pat."""
    cards: list[int] = []
    top, live = dealer.top, count_of(dealer.live)
    for street in dealer.game.streets[dealer.street + 1 :]:
        each = street.hole + street.up
        top += street.draw + (each > 0) + each * live
        if street.board:
            first = top + 1 + run * (1 + street.board)
            cards += copy_cards(cython.address(dealer.pack[first]), street.board)
            top += dealer.game.boards * (1 + street.board)
    return cards


def give(dealer: Dealer, seat: int, cards: Any, count: int) -> None:
    for index in range(count):
        dealer.held[seat][dealer.held_size[seat] + index] = cards[index]
    dealer.held_size[seat] += count


def in_play(dealer: Dealer) -> int:
    """The cards in live hands and on the boards."""
    cards = 0
    for seat in range(dealer.players):
        if dealer.live >> seat & 1:
            cards |= card_set(dealer.held[seat], dealer.held_size[seat])
    for run in range(dealer.runs):
        cards |= card_set(dealer.community[run], dealer.community_size[run])
    return cards


def take_from_caller(
    dealer: Dealer, cards: Cards, into: list[int], count: int, may_hide: bool
) -> None:
    """Check exactly `count` new cards of a manual hand."""
    if read_cards(dealer, cards, into, count, may_hide) != count:
        raise IllegalAction(f"{count} cards are due" if count > 1 else "a card is due")
    # Some dealers shuffle the dead cards back, to give everyone a last card of his own.
    taken = in_play(dealer) if dealer.sharing else dealer.named
    for index in range(count):
        if taken >> into[index] & 1:
            raise IllegalAction(f"{card_text([into[index]])} has already been dealt")
    dealer.named |= card_set(into, count)


def find_in_hand(dealer: Dealer, seat: int, cards: list[int], count: int, where: list[int]) -> int:
    """The places in a hand that hold `cards`: as a set, and one by one in `where`.

    An unknown card may turn out to be any fresh one.
    """
    places = 0
    # After a reshuffle, a folded hand's cards may have been dealt again.
    taken = 0 if dealer.reshuffled and not dealer.live >> seat & 1 else dealer.named
    for index in range(count):
        found = -1
        for place in range(dealer.held_size[seat] - 1, -1, -1):
            if not places >> place & 1:
                if dealer.held[seat][place] == cards[index] != UNKNOWN:
                    found = place
                    break
                if dealer.held[seat][place] == UNKNOWN and not taken >> cards[index] & 1:
                    found = place
        if found < 0:
            name = card_text([None if cards[index] == UNKNOWN else cards[index]])
            raise IllegalAction(f"{name} is not in that hand")
        places |= 1 << found
        where[index] = found
    return places
