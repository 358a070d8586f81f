"""A hold'em hand as a player sees it: how much it beats now, what it draws to, on what board.

`cards` are the two hole cards and then the board. Hands that look alike share a *bucket*, and a
strategy plays them alike. A bucket takes about a microsecond, so no table of them is kept.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from math import sqrt

    from homegame.deck.evaluator import strength

NO_DRAW, LONG_SHOT, GUTSHOT, OPEN_ENDED, FLUSH_DRAW, BIG_DRAW = range(6)
LOW, HIGH, PAIRED, SUITED, DANGEROUS = range(5)
TEXTURES = 5
# Steps of strength for a hand with no draw, with each kind of draw, and on the river.
MADE_STEPS, DRAW_STEPS, RIVER_STEPS = 24, 7, 30
KINDS = MADE_STEPS + BIG_DRAW * DRAW_STEPS
BUCKETS = (169, TEXTURES * KINDS, TEXTURES * KINDS, TEXTURES * RIVER_STEPS)
ROUGH_KINDS = MADE_STEPS // 2 + BIG_DRAW * 3
ROUGH_BUCKETS = (169, ROUGH_KINDS, ROUGH_KINDS, RIVER_STEPS // 2)


def starting_bucket(first: int, second: int) -> int:
    """One of the 169: suited hands lie on one side of the pairs, and offsuit on the other."""
    high, low = max(first, second) >> 2, min(first, second) >> 2
    return 13 * high + low if first & 3 == second & 3 else 13 * low + high


def share_beaten(cards: list[int], count: int) -> float:
    """The share of all other hole cards that are behind on this board, a tie counting half."""
    trial = [0] * 7
    suits = [0] * 4
    seen = [0] * 52
    flush_suit = -1
    for at in range(count):
        trial[at] = cards[at]
        seen[cards[at]] = 1
        if at >= 2:
            suits[cards[at] & 3] += 1
            if suits[cards[at] & 3] == 3:
                flush_suit = cards[at] & 3
    mine = strength(trial, count)

    # Cards of one rank are alike unless one can make a flush, so two stand for each group.
    sizes = [0] * 26
    firsts = [0] * 26
    seconds = [0] * 26
    for card in range(52):
        if not seen[card]:
            group = (card >> 2) + 13 * (card & 3 == flush_suit)
            sizes[group] += 1
            seconds[group], firsts[group] = firsts[group], card

    halves = 0
    for group in range(13 if flush_suit < 0 else 26):
        trial[0] = firsts[group]
        for other in range(group + 1):
            if other == group:
                ways, trial[1] = sizes[group] * (sizes[group] - 1) // 2, seconds[group]
            else:
                ways, trial[1] = sizes[group] * sizes[other], firsts[other]
            if ways:
                theirs = strength(trial, count)
                halves += ways * ((mine > theirs) + (mine >= theirs))
    return 1.0 * halves / ((52 - count) * (51 - count))


def rank_set(cards: list[int], first: int, end: int) -> int:
    """Bit 1 is the two and bit 13 the ace, which is also bit 0."""
    ranks = 0
    for at in range(first, end):
        ranks |= 2 << (cards[at] >> 2)
    return ranks | ranks >> 13


def straight_fillers(ranks: int) -> int:
    """The set of ranks that would each make a straight."""
    fillers = 0
    for low in range(10):
        missing = 31 << low & ~ranks
        if not missing & (missing - 1):
            fillers |= missing
    return fillers


def draw_of(cards: list[int], count: int) -> int:
    """The best draw that a hole card is part of, on the flop or the turn."""
    ranks, board = rank_set(cards, 0, count), rank_set(cards, 2, count)
    fillers = straight_fillers(ranks) & ~straight_fillers(board)
    suits = [0] * 4
    for at in range(count):
        suits[cards[at] & 3] += 1

    for at in range(2):
        if suits[cards[at] & 3] == 4:
            suited = cards[0] & 3 == cards[1] & 3
            top = (max(cards[0], cards[1]) if suited else cards[at]) >> 2
            if top == 12 or (fillers and suited):
                return BIG_DRAW
            if suited or top >= 9:
                return FLUSH_DRAW
            if not fillers & (fillers - 1):
                return GUTSHOT  # a lone low card to a flush is worth about as much
    if fillers:
        return OPEN_ENDED if fillers & (fillers - 1) else GUTSHOT
    backdoor = count == 5 and cards[0] & 3 == cards[1] & 3 and suits[cards[0] & 3] == 3
    overcards = cards[0] >> 2 != cards[1] >> 2 and 2 << (min(cards[0], cards[1]) >> 2) > board
    return LONG_SHOT if backdoor or overcards else NO_DRAW


def texture_of(cards: list[int], count: int) -> int:
    suits = [0] * 4
    copies = [0] * 13
    suited, paired, top = 0, False, 0
    for at in range(2, count):
        suits[cards[at] & 3] += 1
        copies[cards[at] >> 2] += 1
        suited = max(suited, suits[cards[at] & 3])
        paired = paired or copies[cards[at] >> 2] > 1
        top = max(top, cards[at] >> 2)

    # The flop is judged by what it threatens, and later boards by what they allow.
    on_flop = count == 5
    if suited + on_flop >= 4 or straight_fillers(rank_set(cards, 2, count)):
        return DANGEROUS
    if paired:
        return PAIRED
    if suited + on_flop == 3:
        return SUITED
    return HIGH if (top >= 10 if on_flop else top == cards[count - 1] >> 2) else LOW


def step_of(beaten: float, steps: int) -> int:
    """Steps narrow towards the nuts, where small differences decide big pots."""
    return min(steps - 1, int(steps * (1 - sqrt(1 - beaten))))


def kind_of(cards: list[int], count: int) -> int:
    """A bucket without the board's texture."""
    if count == 2:
        return starting_bucket(cards[0], cards[1])
    beaten = share_beaten(cards, count)
    if count == 7:
        return step_of(beaten, RIVER_STEPS)
    draw = draw_of(cards, count)
    if draw == NO_DRAW:
        return step_of(beaten, MADE_STEPS)
    return MADE_STEPS + (draw - 1) * DRAW_STEPS + step_of(beaten, DRAW_STEPS)


def bucket_of(cards: list[int], count: int) -> int:
    kind = kind_of(cards, count)
    return kind if count == 2 else kind * TEXTURES + texture_of(cards, count)


def rough_bucket_of(cards: list[int], count: int) -> int:
    """Half as many steps and no texture, for strategies that meet each spot less often."""
    kind = kind_of(cards, count)
    if count == 2:
        return kind
    if count == 7 or kind < MADE_STEPS:
        return kind // 2
    draw, step = (kind - MADE_STEPS) // DRAW_STEPS, (kind - MADE_STEPS) % DRAW_STEPS
    return MADE_STEPS // 2 + 3 * draw + min(step // 2, 2)
