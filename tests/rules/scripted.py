"""Hands with chosen cards, in any game."""

from homegame import Hand, card_text, cards


def dealt(game, stacks, holes, *boards, **options):
    """Each seat gets the cards written for it and each board its own, if nobody folds or draws."""
    holes, boards = [cards(hole) for hole in holes], [cards(board) for board in boards]
    used = {card for some in holes + boards for card in some}
    spare = (card for card in range(52 - game.pack, 52) if card not in used)

    def take(some):
        return some.pop(0) if some else next(spare)

    deck = []
    for number, street in enumerate(game.streets):
        if not any(holes + boards):
            break
        each = street.hole + street.up
        deck += [next(spare)] if each and number else []
        deck += [take(hole) for _ in range(each) for hole in holes]
        for board in boards if street.board else ():
            deck += [next(spare), *(take(board) for _ in range(street.board))]
    return Hand(game, stacks, deck=deck, **options)


def offered(hand):
    return hand.actor, hand.to_call, hand.min_raise_to, hand.max_raise_to


def kinds(hand, *wanted):
    return [(event.kind, event.seat) for event in hand.log if event.kind in wanted]


def wins(hand):
    return [(win.seat, win.amount, win.run, win.half) for pot in hand.pots for win in pot.wins]


def call_down(hand, street=8):
    """Check, call and stand pat, until the betting on `street` or the end."""
    while hand.actor is not None and (hand.street < street or hand.drawing):
        if hand.drawing:
            hand.discard(hand.hole(hand.actor)[: hand.to_throw])
        else:
            hand.check_or_call()
    return hand


def winning_hands(hand):
    return [(win.seat, win.hand, card_text(win.cards)) for win in hand.pots[0].wins]
