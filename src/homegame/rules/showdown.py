"""Showing and mucking.

Pots go by `scores`, which are by board, half and seat: a shown hand's strength, 0 for a hand that
nobody has seen or that has no low, and below that for a mucked one.
"""

from __future__ import annotations

import cython

from homegame.rules.errors import IllegalAction

if not cython.compiled:
    from homegame.deck.capacities import MOST_HALVES, MOST_HELD
    from homegame.rules.dealer import Cards, Dealer, card_set, find_in_hand, read_cards
    from homegame.rules.log import note, note_cards, street_of_latest
    from homegame.rules.records import MUCK, SHOW
    from homegame.rules.state import (
        MOST_RUNS,
        NOBODY,
        SHOWDOWN,
        UNKNOWN,
        copy_cards,
        count_of,
        left_of,
    )


def score_hand(dealer: Dealer, seat: int) -> None:
    held, use = dealer.held_size[seat], dealer.game.use
    for run in range(dealer.runs):
        shared = dealer.community_size[run]
        dealer.scores[run][0][seat] = dealer.game.scoring.first.best(
            dealer.held[seat], held, dealer.community[run], shared, use
        )
        if dealer.game.scoring.second is not None:
            dealer.scores[run][1][seat] = dealer.game.scoring.second.best(
                dealer.held[seat], held, dealer.community[run], shared, use
            )


def turn_up(dealer: Dealer, seat: int) -> None:
    for index in range(dealer.held_size[seat]):
        dealer.face_up[seat][index] = dealer.held[seat][index]
    dealer.face_up_size[seat] = dealer.held_size[seat]
    dealer.declared |= 1 << seat
    hide_the_draw(dealer, dealer.face_up[seat], dealer.held_size[seat])
    note_cards(dealer, SHOW, seat, dealer.face_up[seat], dealer.held_size[seat], 0)


def hide_the_draw(dealer: Dealer, cards: list[int], count: int) -> None:
    """A hand is held with its new cards last, so where there is a draw it is shown sorted."""
    for index in range(count if dealer.game.has_draw else 0):
        for at in range(index):
            if cards[at] < cards[index]:
                cards[at], cards[index] = cards[index], cards[at]


def muck_hand(dealer: Dealer, seat: int) -> None:
    # A side pot is won once its other claimants have mucked, so a later muck beats an earlier one.
    order = count_of(dealer.mucked) - dealer.players
    for run in range(MOST_RUNS):
        for half in range(MOST_HALVES):
            dealer.scores[run][half][seat] = order
    dealer.mucked |= 1 << seat
    dealer.declared |= 1 << seat
    note(dealer, MUCK, seat, 0)


def next_to_show(dealer: Dealer) -> int:
    """The last to bet or raise in the final round goes first, or else the first to act in it."""
    before = dealer.opened_after if dealer.game.opens_by_cards else NOBODY
    if dealer.aggressor != NOBODY:
        before = dealer.aggressor - 1
    return left_of(dealer, before, dealer.live & ~dealer.declared)


def turn_all_up(dealer: Dealer) -> None:
    while (seat := next_to_show(dealer)) != NOBODY:
        turn_up(dealer, seat)


def can_win(dealer: Dealer, seat: int) -> bool:
    """Whether a hand is as good as all that are shown, for some half of some board."""
    for run in range(dealer.runs):
        for half in range(1 if dealer.game.scoring.second is None else 2):
            score, best = dealer.scores[run][half][seat], 1
            for other in range(dealer.players):
                best = max(best, dealer.scores[run][half][other] * (dealer.declared >> other & 1))
            if score >= best:
                return True
    return False


def show_in_order(dealer: Dealer) -> None:
    """Each player shows unless he is already beaten. Nobody here is all-in."""
    # Scored together, the hands wait for their tables at the same time.
    for seat in range(dealer.players):
        if (dealer.live & ~dealer.declared) >> seat & 1:
            score_hand(dealer, seat)
    while (seat := next_to_show(dealer)) != NOBODY:
        if can_win(dealer, seat):
            turn_up(dealer, seat)
        else:
            muck_hand(dealer, seat)


def score_shown_hands(dealer: Dealer) -> None:
    for seat in range(dealer.players):
        unscored = (dealer.live & ~dealer.mucked) >> seat & 1 and not dealer.scores[0][0][seat]
        if unscored and dealer.face_up_size[seat] == dealer.held_size[seat]:
            score_hand(dealer, seat)


def score_what_is_left(dealer: Dealer, seat: int) -> None:
    """A stud history may have lost a card. The others play, if they make a hand."""
    partly = 0 < dealer.face_up_size[seat] < dealer.held_size[seat]
    in_stud = dealer.game.opens_by_cards and not dealer.community_size[0]
    if partly and in_stud and not dealer.mucked >> seat & 1:
        shown = copy_cards(dealer.face_up[seat], dealer.face_up_size[seat])
        for half, made in enumerate(dealer.game.scoring.judge(shown, [])):
            dealer.scores[0][half][seat] = made.strength


def show_cards(dealer: Dealer, seat: int, cards: Cards) -> None:
    """Turn up the known ones among `cards`, besides any that are face up already."""
    if not cython.compiled:
        given, where = [0] * MOST_HELD, [0] * MOST_HELD
    count = read_cards(dealer, cards, given, dealer.game.most_held, dealer.manual)
    if not count:
        raise IllegalAction("name a card to show")
    known = 0
    for index in range(count):
        if given[index] != UNKNOWN:
            given[known] = given[index]
            known += 1
    find_in_hand(dealer, seat, given, known, where)

    already = card_set(dealer.face_up[seat], dealer.face_up_size[seat])
    for index in range(known):
        dealer.held[seat][where[index]] = given[index]
    hide_the_draw(dealer, given, known)
    for index in range(known):
        card = given[index]
        if not already >> card & 1:
            dealer.face_up[seat][dealer.face_up_size[seat]] = card
            dealer.face_up_size[seat] += 1
    dealer.named |= card_set(given, known)

    is_whole = dealer.face_up_size[seat] == dealer.held_size[seat]
    if is_whole and known == dealer.held_size[seat]:
        for index in range(known):
            dealer.face_up[seat][index] = given[index]
    if is_whole or dealer.stage == SHOWDOWN:
        dealer.declared |= 1 << seat
    if card_set(given, known) & ~already:
        # A manual hand may be waiting for a street's cards, and that street has not begun.
        street, dealer.street = dealer.street, street_of_latest(dealer)
        note_cards(dealer, SHOW, seat, given, known, 0)
        dealer.street = street
