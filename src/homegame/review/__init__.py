"""What a player could have done better in a finished hand."""

from homegame.review.hand import SeatedHand, review_hand
from homegame.review.night import review_night
from homegame.review.results import (
    AssumedRange,
    CostlyDecision,
    GivenRange,
    HandReview,
    NightReview,
    PrizeOdds,
    ReviewedDecision,
    ReviewedMove,
    ReviewProgress,
    ReviewSpot,
)

__all__ = [
    "AssumedRange",
    "CostlyDecision",
    "GivenRange",
    "HandReview",
    "NightReview",
    "PrizeOdds",
    "ReviewProgress",
    "ReviewSpot",
    "ReviewedDecision",
    "ReviewedMove",
    "SeatedHand",
    "review_hand",
    "review_night",
]
