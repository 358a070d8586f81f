"""Works out `odds.npz`: `python -m benchmarks.bots.draw_odds`, after changing the grades."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from homegame.bots.five_card.grades import (
    ABSTRACTION,
    DRAW_COUNTS,
    FILE,
    GRADES,
    grade_of,
    made_grade,
)
from homegame.deck.batch import evaluate_many
from homegame.rules import Draw, Hand

DRAWS = 1000


def kinds_of_hand() -> Iterator[tuple[list[int], int]]:
    """One hand for each set of ranks, four-flush and flush, and how many hands it stands for."""
    for ranks in combinations_with_replacement(range(13), 5):
        different = set(ranks)
        ways = prod(comb(4, ranks.count(rank)) for rank in different)
        if len(different) == 5:
            yield [4 * rank for rank in ranks], 4
            ways -= 4
        for odd in range(5):
            if len(set(ranks[:odd] + ranks[odd + 1 :])) == 4 and ranks.index(ranks[odd]) == odd:
                yield [4 * rank + (at == odd) for at, rank in enumerate(ranks)], 12
                ways -= 12
        if ways:
            yield [4 * rank + at % 4 for at, rank in enumerate(ranks)], ways


def count_odds(draws: int = DRAWS) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The deal is counted exactly. Each kind of hand then draws this many times, in each way."""
    rng, game = np.random.default_rng(0), Draw()
    grade_by_value = np.array([0, *(made_grade(value)[0] for value in range(1, 7463))])
    places = rng.random((8 * draws, 47)).argsort()[:, :4]
    dealt, after = np.zeros(GRADES), np.zeros((DRAW_COUNTS, GRADES, GRADES))
    for number, (hole, ways) in enumerate(kinds_of_hand()):
        rest = [card for card in range(52) if card not in hole]
        deck = [card for pair in zip(hole, rest, strict=False) for card in pair]
        view = Hand(game, [2, 2], 0, deck=deck).view(0)
        grade, new = grade_of(view)[0], rng.permutation(rest)[places[number % 8 :: 8]]
        dealt[grade] += ways
        cards = np.tile(np.array(ABSTRACTION.discards(view, 5), np.uint8), (DRAW_COUNTS, draws, 1))
        thrown = ABSTRACTION.discards(view, 1)
        cards[1] = thrown + [card for card in hole if card not in thrown]
        for count, hands in enumerate(cards):
            hands[:, :count] = new[:, :count]
            made = np.bincount(grade_by_value[evaluate_many(hands)], minlength=GRADES)
            after[count, grade] += ways * made / draws
    return (dealt / dealt.sum()).astype(np.float32), (after / dealt[:, None]).astype(np.float32)


if __name__ == "__main__":
    dealt, after = count_odds()
    np.savez_compressed(FILE, dealt=dealt, after=after)
