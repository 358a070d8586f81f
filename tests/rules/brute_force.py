"""Who should win what, worked out slowly from the rules' words with none of the engine's code."""

from collections import Counter
from functools import cache
from itertools import combinations, groupby

KINDS = "high card, pair, two pair, trips, straight, flush, full house, quads, straight flush"
SHORT_DECK = KINDS.replace("flush, full house", "full house, flush")
TRIPS_FIRST = SHORT_DECK.replace("trips, straight", "straight, trips")
MATCHED = {(1, 1): "high card", (2, 1): "pair", (2, 2): "two pair", (3, 1): "trips"}
MATCHED |= {(3, 2): "full house", (4, 1): "quads"}
ACE = 14


def as_high(ranks, suited, order=KINDS, wheel=None, straights=True):
    groups = sorted(((count, rank) for rank, count in Counter(ranks).items()), reverse=True)
    kind, ranks = MATCHED[groups[0][0], groups[1][0]], [rank for _, rank in groups]
    if ranks == wheel:
        kind, ranks = "straight", ranks[1:]
    elif straights and kind == "high card" and ranks[0] - ranks[4] == 4:
        kind = "straight"
    if suited:
        kind = "straight flush" if kind == "straight" else "flush"
    return order.split(", ").index(kind), *ranks


def ace_low(ranks):
    return [1 if rank == ACE else rank for rank in ranks]


@cache
def worth(ranking, ranks, suited):
    """Of five cards. The higher is better, and () is no hand."""
    if ranking == "high":
        return as_high(ranks, suited, wheel=[ACE, 5, 4, 3, 2])
    if ranking.startswith("short-deck"):
        order = SHORT_DECK if ranking == "short-deck" else TRIPS_FIRST
        return as_high(ranks, suited, order, wheel=[ACE, 9, 8, 7, 6])
    if ranking == "deuce-to-seven":
        return tuple(-part for part in as_high(ranks, suited))
    if ranking == "eight-or-better" and (len(set(ranks)) < 5 or max(ace_low(ranks)) > 8):
        return ()
    return tuple(-part for part in as_high(ace_low(ranks), False, straights=False))


def ranks_of(cards):
    return tuple(sorted(card // 4 + 2 for card in cards))


def badugi(cards):
    return max(
        (size, *(-rank for rank in sorted(ace_low(ranks_of(some)), reverse=True)))
        for size in range(1, 5)
        for some in combinations(cards, size)
        if len(set(ranks_of(some))) == len({card % 4 for card in some}) == size
    )


def best(ranking, hole, board, use):
    size = 4 if ranking == "badugi" else 5
    if use:
        hands = [a + b for a in combinations(hole, use) for b in combinations(board, size - use)]
    else:
        hands = combinations(hole + board, size)
    if ranking == "badugi":
        return max(map(badugi, hands))
    return max(worth(ranking, ranks_of(five), len({c % 4 for c in five}) == 1) for five in hands)


def pots_of(hand, carried):
    """Each pot's chips and claimants. Everyone's nth chip goes to those who matched it."""
    paid, dead = Counter(), carried
    for event in hand.log:
        if event.kind == "dead":
            dead += event.chips
        elif event.chips:
            paid[event.seat] += event.chips
    layers = [(hand.in_hand, dead)]
    for nth in range(1, max(paid.values(), default=0) + 1):
        matched = tuple(s for s in hand.in_hand if paid[s] >= nth or s not in hand.all_in)
        layers.append((matched or layers[-1][0], sum(chips >= nth for chips in paid.values())))
    pots = [(sum(n for _, n in group), seats) for seats, group in groupby(layers, lambda x: x[0])]
    return [pot for pot in pots if pot[0]]


def divided(chips, among):
    """Dealt out like cards, so that the odd chips go to the first."""
    return [(who, len(range(nth, chips, len(among)))) for nth, who in enumerate(among)]


def winnings(hand, carried):
    won, game = Counter(), hand.game

    @cache
    def strength(ranking, seat, run):
        return best(ranking, hand.hole(seat), hand.boards[run], game.use)

    for pot, claimants in pots_of(hand, carried):
        if len(claimants) == 1:
            won[claimants[0]] += pot
            continue
        for run, on_board in divided(pot, range(len(hand.boards))):
            halves = []
            for ranking in game.rankings:
                if top := max(strength(ranking, seat, run) for seat in claimants):
                    halves.append([s for s in claimants if strength(ranking, s, run) == top])
            for winners, half in divided(on_board, halves):
                won.update(dict(divided(half, winners)))
    return won
