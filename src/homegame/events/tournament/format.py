"""A tournament, by the names that `events.formats.Format` asks for."""

from homegame.events.entrant import Entrant
from homegame.events.state import State
from homegame.events.terms import Row
from homegame.events.tournament.changing import check_settings, follow_settings, locked, refresh
from homegame.events.tournament.director import (
    after_hand,
    arrange,
    can_deal,
    go_on,
    hold,
    seconds_to_go_on,
    start,
)
from homegame.events.tournament.entries import (
    check_rebuy,
    check_seat,
    rebuy,
    sit_out,
    stand_up,
    take_seat,
    usual_price,
    why_no_seat,
)
from homegame.events.tournament.places import pay_out
from homegame.events.tournament.words import consequences, terms

__all__ = [
    "after_hand", "arrange", "can_deal", "check_rebuy", "check_seat", "check_settings",
    "consequences", "follow_settings", "go_on", "hold", "locked", "pay_out", "rebuy", "refresh",
    "row", "seats_to_choose", "seconds_to_go_on", "sit_out", "stand_up", "standing", "start",
    "take_seat", "terms", "usual_price", "why_no_seat",
]  # fmt: skip


def seats_to_choose(state: State) -> list[int]:
    return []


def standing(player: Entrant) -> int:
    return player.stack


def row(state: State, player: Entrant, in_hand: int) -> Row:
    """A prize counts as soon as its winner is out, though it is booked at the end."""
    cashed, in_pot = player.cashed, 0
    if state.status != "ended":
        cashed += state.census.prize_of(player)
        in_pot = player.bounty + state.census.claims.get(player.id, 0)
    net = cashed + in_pot - player.bought
    return Row(player.id, player.name, player.bought, 0, cashed, 0, in_pot, 0, net)
