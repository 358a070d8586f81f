"""Hands as a simple player sees them: which band of strength, and whether there is a draw.

Everything here takes many hands at once, as rows of cards.
"""

from itertools import combinations

import numpy as np

from homegame import evaluate, evaluate_many, parse_range
from homegame.deck.top_hands import ranked_hands

# A band holds the hands that at most this share of all hands beat, and that are in no better band.
TOPS = np.array([0.2, 0.5, 1, 1.5, 3.1, 5, 8, 12, 17, 21, 28, 38, 50, 65, 80, 100]) / 100
BANDS = len(TOPS)
PAIR, TWO_PAIR, STRAIGHT = map(evaluate, ["2c2d3c4c5c", "3c3d2c2d4c", "Ac2d3c4c5c"])
DISCARDS = ("draw plainly", "draw to a straight or flush", "keep a kicker", "draw one", "stand pat")


def _starting_hands():
    """Best first. JJ+ and AK lead, as most people would have it."""
    names = dict.fromkeys(["AA", "KK", "QQ", "JJ", "AKs", "AKo", *ranked_hands(52)])
    holes, tops = [], np.zeros((52, 52))
    for name in names:
        ways = list(parse_range(name))
        holes += ways
        for one, other in ways:
            tops[one, other] = tops[other, one] = len(holes) / 1326
    return np.array(holes, np.uint8), tops


def _five_card_tops():
    """Dealt hands, counted by their ranks, with the few flushes told apart."""
    ways = np.zeros(7463)
    for ranks in combinations(range(17), 5):
        ranks = [rank - at for at, rank in enumerate(ranks)]
        if ranks[0] == ranks[4]:
            continue
        copies = [ranks.count(rank) for rank in set(ranks)]
        suited = 4 * (len(copies) == 5)
        mixed = [4 * rank + at % 4 for at, rank in enumerate(ranks)]
        ways[evaluate(mixed)] += np.prod([(4, 6, 4, 1)[n - 1] for n in copies]) - suited
        if suited:
            ways[evaluate([4 * rank for rank in ranks])] += suited
    return ways[::-1].cumsum()[::-1] / ways.sum()


def _open_ended():
    """By a set of ranks: whether two more ranks would each make a straight."""
    ranks, straights = np.arange(1 << 13), [0b1000000001111] + [31 << low for low in range(9)]
    makes = np.any([ranks & straight == straight for straight in straights], axis=0)
    return (sum(makes[ranks | 1 << rank] for rank in range(13)) >= 2) & ~makes


HOLES, STARTING_TOP = _starting_hands()
DEALT_TOP, OPEN_ENDED = _five_card_tops(), _open_ended()


def band_of(tops, draws=False):
    return np.searchsorted(TOPS, tops - 1e-9) + BANDS * draws


def top_as_dealt(holes):
    if holes.shape[-1] == 2:
        return STARTING_TOP[holes[..., 0], holes[..., 1]]
    return DEALT_TOP[evaluate_many(holes.reshape(-1, 5))].reshape(holes.shape[:-1])


def with_board(holes, board):
    cards = np.empty((len(holes), holes.shape[1] + len(board)), np.uint8)
    cards[:, : holes.shape[1]], cards[:, holes.shape[1] :] = holes, board
    return cards


def holes_without(cards):
    gone = np.zeros(52, bool)
    gone[cards] = True
    return HOLES[~(gone[HOLES[:, 0]] | gone[HOLES[:, 1]])]


def has_draw(cards):
    """Four to a flush, or to a straight that two ranks fill."""
    cards = cards.astype(np.int32)
    suits = (1 << 4 * (cards & 3)).sum(axis=-1)
    return (suits & 0x4444 != 0) | OPEN_ENDED[np.bitwise_or.reduce(1 << (cards >> 2), axis=-1)]


def holdem_bands(holes, board):
    if not len(board):
        return band_of(top_as_dealt(holes))
    others = np.sort(evaluate_many(with_board(holes_without(board), board)))
    cards = with_board(holes, board)
    beaten = np.searchsorted(others, evaluate_many(cards), "right")
    return band_of(1 - beaten / len(others), has_draw(cards) & (len(board) < 5))


class DrawHands:
    """Five cards each, before the draw."""

    def __init__(self, holes):
        values, ranks = evaluate_many(holes), holes >> 2
        copies = (ranks[:, :, None] == ranks[:, None, :]).sum(axis=2)
        self.worst_first = np.take_along_axis(holes, np.argsort(holes + 64 * copies), axis=1)
        fours = has_draw(self.worst_first[:, list(combinations(range(5), 4))[::-1]])
        draws = fours.any(axis=1) & (values < TWO_PAIR)
        self.odd = np.where(draws, fours.argmax(axis=1), 0)
        self.bands = band_of(DEALT_TOP[values], draws)
        plain = np.minimum((copies == 1).sum(axis=1), 4)
        styles = [plain, np.where(draws & (values < PAIR), 1, plain), plain - (plain > 1), 1, 0]
        self.counts = np.stack([count * (values < STRAIGHT) for count in styles], axis=1)
        """`[hand, one of DISCARDS]`: how many cards it throws. A straight or better throws none."""

    def places(self, count):
        """Where in `worst_first` the cards to throw are."""
        return self.odd[:, None] if count == 1 else np.tile(np.arange(count), (len(self.odd), 1))

    def after(self, count, new_cards):
        cards = self.worst_first.copy()
        np.put_along_axis(cards, self.places(count), new_cards[:, :count], axis=1)
        return cards
