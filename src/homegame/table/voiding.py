"""Hands that cannot be finished: after a fault in the room's own code, or with nobody there."""

from homegame.table import hosting, seating
from homegame.table.live import LiveHand
from homegame.table.state import State
from homegame.table.story import Result
from homegame.table.text import Refused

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


def end_abandoned(state: State) -> None:
    """Nobody is there to finish a hand that was in play, so it is void."""
    if any(player.present for player in state.lobby.seated()):
        raise Refused("People are still at that table. Its host can end the game.")
    if live := state.in_play():
        void_hand(state, live, "The night was ended with nobody here")
    if state.lobby.status != "ended":
        hosting.close(state)


def void_hand(state: State, live: LiveHand, cause: str = "The room ran into a fault") -> None:
    """A hand changes no stack until it ends, so dropping it gives every chip back."""
    state.live = LiveHand(live.deal, live.packs, result=Result([], 0, void=True))
    state.news.hand_changed = True
    state.announce(f"{cause}, so hand {live.deal.number} is void. Everyone has their chips back.")
    for dealt in live.deal.players:
        seating.between_hands(state, state.lobby.players[dealt.player], dealt.stack)
    state.wait("pause", VOID_SECONDS)
