"""Who opens a round, in a game where the cards showing decide it."""

from __future__ import annotations

import cython

if not cython.compiled:
    from homegame.deck.rankings.ranking import Ranking, matches, set_of
    from homegame.rules.state import NOBODY, PublicState


def opener_by_cards(state: PublicState) -> int:
    """The worst card brings in. Later the best hand showing opens, and of equals the first dealt.

    If he is all-in, the turn passes to his left like any other.
    """
    ranking = state.game.scoring.first
    opener, top = NOBODY, 0
    for seat in range(state.players):
        if state.live >> seat & 1:
            if state.street:
                claim = ranking.showing(set_of(state.face_up[seat], state.face_up_size[seat]))
            else:
                claim = worst_card(ranking, state.face_up[seat], state.face_up_size[seat])
            if opener == NOBODY or claim > top:
                opener, top = seat, claim
    return opener


def worst_card(ranking: Ranking, cards: list[int], count: int) -> int:
    """How bad the worst of the cards is. Suits rise from clubs to spades."""
    worst = 0
    for index in range(count):
        card = cards[index]
        height = (card + 4 * ranking.ace_low) % 52
        worst = max(worst, height if ranking.low else 51 - height)
    return worst


def shows_a_pair(state: PublicState) -> bool:
    for seat in range(state.players):
        showing = set_of(state.face_up[seat], state.face_up_size[seat])
        if state.live >> seat & 1 and matches(showing, False) >> 26:
            return True
    return False
