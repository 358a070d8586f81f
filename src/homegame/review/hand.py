"""The review of one seat's decisions in one hand."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from homegame.history import Record
from homegame.review.imagined import share_against
from homegame.review.price import price_of
from homegame.review.results import (
    GivenRange,
    HandReview,
    ReviewedDecision,
    ReviewProgress,
)
from homegame.review.turns import turns_of


class SeatedHand(Struct, frozen=True):
    """A hand of a night, with what `review_hand` would be told of it."""

    record: Record
    seat: int | None = None
    prizes: Sequence[float] = ()
    other_stacks: Sequence[int] = ()


def review_hand(
    record: Record,
    seat: int | None = None,
    *,
    ranges: Iterable[GivenRange] = (),
    prizes: Sequence[float] = (),
    other_stacks: Sequence[int] = (),
    flops: bool = False,
    time_limit: float | None = None,
    memory: int | None = None,
    threads: int | None = None,
    progress: Callable[[ReviewProgress], object] | None = None,
) -> HandReview:
    seat = record.hero if seat is None else seat
    if seat is None or not record.finished:
        raise ValueError("only a seat in a finished hand is reviewed")
    decisions = []
    for turn in turns_of(record, seat):
        if turn.seat == seat:
            view, price = turn.view, price_of(turn.view)
            decision = ReviewedDecision(
                event=turn.index,
                street=view.street,
                street_name=view.game.streets[view.street].name,
                cards=view.hole if turn.knows_cards else [],
                boards=view.boards,
                pot=price.pot,
                to_call=price.to_call,
                needed=price.needed,
            )
            if turn.knows_cards:
                decision.equity, decision.equity_error = share_against(view, price.rivals)
            decisions.append(decision)
    return HandReview(
        number=record.number,
        seat=seat,
        player=record.players[seat],
        game=record.game.title,
        currency=record.currency,
        decimals=record.decimals,
        big_blind=record.game.min_bet,
        decisions=decisions,
    )
