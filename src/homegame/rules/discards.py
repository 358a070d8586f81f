"""Throwing cards away, drawing new ones, and reshuffling when the pack runs out."""

from __future__ import annotations

import cython

from homegame.rules.errors import IllegalAction

if not cython.compiled:
    from homegame.deck.capacities import FULL_PACK, MOST_HELD
    from homegame.rules.dealer import (
        Cards,
        Dealer,
        card_set,
        find_in_hand,
        give,
        in_play,
        lay_out,
        read_cards,
        thrown_by,
        whole_pack,
    )
    from homegame.rules.log import note
    from homegame.rules.records import DISCARD, THROW
    from homegame.rules.shuffle import shuffle
    from homegame.rules.state import copy_cards


def out_of_play(dealer: Dealer) -> int:
    """The burned cards, the folded hands and the discards so far."""
    undealt = card_set(cython.address(dealer.pack[dealer.top]), dealer.bottom - dealer.top)
    return whole_pack(dealer) & ~in_play(dealer) & ~undealt


def out_of_play_cards(dealer: Dealer) -> list[int]:
    if not cython.compiled:
        pile = [0] * FULL_PACK
    return copy_cards(pile, lay_out(out_of_play(dealer), pile, 0))


def count_out_of_play(dealer: Dealer) -> int:
    """A manual hand can count them without knowing them."""
    size = dealer.game.pack - (dealer.bottom - dealer.top)
    for seat in range(dealer.players):
        size -= dealer.held_size[seat] * (dealer.live >> seat & 1)
    for run in range(dealer.runs):
        size -= dealer.community_size[run]
    return size


def note_reshuffle(dealer: Dealer) -> None:
    """What everyone can see of it, which a resampled hand must respect."""
    dealer.reshuffled, dealer.swept = True, ((1 << dealer.players) - 1) & ~dealer.live
    for seat in range(dealer.players):
        dealer.recycled[seat], dealer.redrawn[seat] = dealer.thrown_size[seat], 0


def throw_away(
    dealer: Dealer, seat: int, places: int, cards: list[int], where: list[int], count: int
) -> None:
    if not cython.compiled:
        dealt_as = [0] * MOST_HELD
    first = dealer.thrown_size[seat]
    gone = nth = kept = 0
    for index in range(first):
        gone |= 1 << (thrown_by(dealer, seat)[index] >> 6)
    for place in range(dealer.held_size[seat]):
        while gone >> nth & 1:
            nth += 1
        dealt_as[place] = nth
        nth += 1
        if not places >> place & 1:
            dealer.held[seat][kept] = dealer.held[seat][place]
            kept += 1
    for index in range(count):
        thrown_by(dealer, seat)[first + index] = dealt_as[where[index]] << 6 | cards[index]
    dealer.held_size[seat], dealer.thrown_size[seat] = kept, first + count
    note(dealer, THROW if dealer.to_throw else DISCARD, seat, count)


def make_discard(dealer: Dealer, seat: int, cards: Cards, reshuffled: Cards | None) -> int:
    """Throw `cards` away and, in a draw, replace them. Return how many they are."""
    if not cython.compiled:
        given, where, pile = [0] * MOST_HELD, [0] * MOST_HELD, [0] * FULL_PACK
    count = read_cards(dealer, cards, given, dealer.held_size[seat], dealer.manual)
    places = find_in_hand(dealer, seat, given, count, where)
    if dealer.to_throw and count != dealer.to_throw:
        due = f"{dealer.to_throw} cards" if dealer.to_throw > 1 else "one card"
        raise IllegalAction(f"exactly {due} must be thrown away")
    left, size = dealer.bottom - dealer.top, 0
    runs_out = count > left and not dealer.to_throw
    if reshuffled is not None and (dealer.manual or not runs_out):
        raise IllegalAction("the pack has not run out")

    if runs_out:
        # The new pack is gathered first, so that it holds none of the drawer's own discards.
        size = count_out_of_play(dealer) if dealer.manual else new_pack(dealer, reshuffled, pile)
        note_reshuffle(dealer)
    if dealer.manual:
        if dealer.reshuffled:
            # Another dealer's pack may run out at another moment, so any dead card can come again.
            dealer.named = in_play(dealer)
        dealer.named |= card_set(given, count)
    throw_away(dealer, seat, places, given, where, count)
    if dealer.to_throw:
        return count

    dealer.drew[seat] = 1 + count
    if dealer.reshuffled:
        dealer.redrawn[seat] += count - left if runs_out else count
    if dealer.manual:
        dealer.owed[seat] = count
    else:
        give(dealer, seat, cython.address(dealer.pack[dealer.top]), min(count, left))
        if runs_out:
            give(dealer, seat, pile, count - left)
            dealer.pack = pile
    if runs_out:
        dealer.top, dealer.bottom = count - left, size
    else:
        dealer.top += count
    return count


def new_pack(dealer: Dealer, reshuffled: Cards | None, pile: list[int]) -> int:
    spare = out_of_play(dealer)
    for size in range(FULL_PACK):
        pile[size] = 0
    if reshuffled is None:
        size = lay_out(spare, pile, 0)
        shuffle(pile, 0, size, size, dealer.seeded, cython.address(dealer.rng))
    else:
        size = read_cards(dealer, reshuffled, pile, FULL_PACK, False)
        if card_set(pile, size) != spare:
            raise IllegalAction("a reshuffle takes exactly the cards that are out of play")
    return size
