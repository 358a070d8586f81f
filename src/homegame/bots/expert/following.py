"""From a view to `expert`'s plan, move by move.

Recent plans are kept, so a hand's next turn costs only what has happened since the last.
"""

from functools import lru_cache

from homegame.bots.base import Prizes
from homegame.bots.expert.plans import HandPlan, first_plan
from homegame.bots.expert.ranges import own_range, rivals_range
from homegame.bots.expert.sizes import RIVER, TURN, Start, most_bets
from homegame.bots.families import family_of
from homegame.bots.families.holdem import HoldemFamily
from homegame.bots.holdem.past import Past
from homegame.bots.holdem.prizes import premium
from homegame.rules import IllegalAction, Move, View

# The solver counts chips, so it is set aside where prizes ask for more equity than this.
MOST_PREMIUM = 0.05

_after, _on_river = lru_cache(32)(HandPlan.after), lru_cache(16)(HandPlan.on_river)


def heads_up_since(view: View, prizes: Prizes | None) -> int | None:
    """The street from which `expert` solves this hand, or None while it plays as `hard`."""
    if view.phase != "betting" or view.street < TURN or len(view.in_hand) != 2:
        return None
    if not isinstance(family_of(view.game), HoldemFamily):
        return None
    if premium(view, prizes) > MOST_PREMIUM:
        return None
    since = max([TURN, *(event.street + 1 for event in view.log if event.kind == "fold")])
    return since if since <= view.street else None


def plan_for(view: View, prizes: Prizes | None) -> HandPlan | None:
    """The actor's plan, or None where he plays as `hard`. The view may be anyone's."""
    since = heads_up_since(view, prizes)
    if since is None:
        return None
    past = Past.of(view)
    try:
        hand = past.hand()
    except IllegalAction:
        return None
    if (hand.actor, hand.pot, hand.board) != (view.actor, view.pot, view.board):
        return None
    plan: HandPlan | None = _first(past.before(since), hand.actor, prizes)
    for street in range(since, view.street + 1):
        if plan and street > since:
            plan = _on_river(plan, past.board[RIVER + 1])
        for made in past.made:
            if plan and made.street == street:
                # What the shorter stack cannot match is not in the tree.
                plan = _after(plan, Move(made.move.kind, min(made.move.amount, plan.start.stack)))
    return plan


@lru_cache(8)
def _first(past: Past, seat: int, prizes: Prizes | None) -> HandPlan:
    hand = past.hand()
    (rival,) = set(hand.in_hand) - {seat}
    mine, guess = own_range(past, seat, prizes), rivals_range(past, rival, prizes)
    stack = min(hand.stacks[seat], hand.stacks[rival])
    start = Start(past.game, past.board, hand.pot, stack, most_bets(past.game, hand.players))
    return first_plan(start, int(hand.actor != seat), mine, guess)
