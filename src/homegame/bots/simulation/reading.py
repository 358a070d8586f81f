"""What the others' bets and draws suggest. Nothing is remembered from one hand to the next."""

import math
from dataclasses import dataclass

from homegame.rules import Event, View

NARROWEST = 0.06
# Anyone bluffs some, and a few players bet whatever they hold.
BLUFFS, WILD = 0.1, 0.03


@dataclass(slots=True)
class Rival:
    seat: int
    top: float = 1.0
    """The share of best hands that he would have played so."""
    loose: float = 0.0
    """The chance that he has any hand all the same."""
    drew: int | None = None
    stays: float = 1.0
    """The chance that he goes on with the hand."""
    yet_to_act: bool = False
    """In this round."""


def unread_rivals(view: View) -> list[Rival]:
    return [Rival(seat) for seat in view.in_hand if seat != view.seat]


def read_rivals(view: View) -> tuple[list[Rival], int]:
    """The others who are still in, and the number of bets and raises in this round."""
    rivals = {rival.seat: rival for rival in unread_rivals(view)}
    acted = set(view.all_in)
    # How likely a sound player was to bet as each has, and the size of his last bet.
    likely, last_size = dict.fromkeys(rivals, 1.0), dict.fromkeys(rivals, 0.0)
    street, raises, players = 0, 0, view.players
    for event in view.log:
        kind = event.kind
        if event.street != street:
            street, raises = event.street, 0
        players -= kind == "fold"
        raises += kind in ("bet", "raise")
        if event.seat is None:
            for each in () if event.run else rivals.values():
                _widen(each, len(event.cards))
        elif rival := rivals.get(event.seat):
            if street == view.street and kind in ("bring-in", "check", "call", "bet", "raise"):
                acted.add(rival.seat)
            if kind in ("bet", "raise"):
                size = (event.bet - event.price) / max(event.pot - event.bet + event.price, 1)
                share = _raises_with(event, size, raises, players)
                rival.top = max(rival.top * share, NARROWEST)
                likely[rival.seat] *= share
                last_size[rival.seat] = min(size, 1)
            elif kind == "call":
                rival.top = max(rival.top * calls_with(event.chips / event.pot), NARROWEST)
            elif kind == "check":
                _widen(rival, 1)
            elif kind in ("deal", "discard"):
                _widen(rival, event.amount + len(event.cards))
                rival.drew = event.amount if kind == "discard" else rival.drew

    for seat, rival in rivals.items():
        # The longer a player keeps raising, the likelier it is that he raises with anything.
        # That is believed less of big bets, where it costs most to be wrong.
        wild = WILD / (WILD + likely[seat])
        rival.loose = min(BLUFFS + wild, 0.6 - 0.3 * last_size[seat])
        rival.yet_to_act = seat not in acted
    return sorted(rivals.values(), key=lambda rival: rival.top), raises * (street == view.street)


def calls_with(price: float) -> float:
    """The share of his hands with which a player pays this share of the pot that he makes."""
    return 1 - 1.1 * min(price, 0.5)


def _raises_with(event: Event, size: float, raises: int, players: int) -> float:
    """A big bet says more than a small one, a raise than a bet, and either into many players."""
    share = 0.75 - 0.3 * min(max(size, 0), 1.5)
    if not event.street and raises == 1:
        share *= 1.3
    return share * (0.75 if raises > 1 else 1) * math.pow(2 / max(players, 2), 0.6)


def _widen(rival: Rival, cards: int) -> None:
    """Each new card blurs which hands were the best."""
    rival.top **= 1 / (1 + 0.45 * cards)
