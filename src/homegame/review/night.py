"""The costliest decisions of many hands."""

from collections.abc import Callable, Iterable

from homegame.history import Record
from homegame.review.hand import SeatedHand, review_hand
from homegame.review.results import NightReview, ReviewProgress


def review_night(
    hands: Iterable[Record | SeatedHand],
    *,
    count: int = 5,
    flops: bool = True,
    time_limit: float | None = 30,
    memory: int | None = None,
    threads: int | None = None,
    progress: Callable[[ReviewProgress], object] | None = None,
) -> NightReview:
    seated = [SeatedHand(hand) if isinstance(hand, Record) else hand for hand in hands]
    reviews = [review_hand(hand.record, hand.seat) for hand in seated if hand.record.finished]
    decisions = sum(len(review.decisions) for review in reviews)
    return NightReview(
        hands=len(reviews),
        decisions=decisions,
        judged=0,
        mistakes=0,
        costliest=[],
        solved=0,
        unsolved=0,
        summary=f"None of your {decisions} decisions was judged.",
    )
