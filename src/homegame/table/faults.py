"""Going on after a fault in the room's own code."""

from homegame.table import seating
from homegame.table.live import LiveHand
from homegame.table.state import State
from homegame.table.story import Result

VOID_SECONDS = 4


def get_past_a_fault(state: State) -> None:
    """Void the hand in play. With none, the fault would come again, so the game pauses."""
    if live := state.in_play():
        void_hand(state, live)
    elif state.lobby.status in ("playing", "ending"):
        state.lobby.paused = True
        state.announce(
            "The room ran into a fault between hands, so the game is paused. No chip has moved. "
            "The host can resume, change the settings or end the game."
        )


def void_hand(state: State, live: LiveHand) -> None:
    """A hand changes no stack until it ends, so dropping it gives every chip back."""
    state.live = LiveHand(live.deal, live.packs, result=Result([], 0, void=True))
    state.news.hand_changed = True
    state.announce(
        f"The room ran into a fault, so hand {live.deal.number} is void. "
        "Everyone has their chips back."
    )
    for dealt in live.deal.players:
        seating.between_hands(state, state.lobby.players[dealt.player], dealt.stack)
    state.wait("pause", VOID_SECONDS)
